import type { AgentSettings } from './agent-settings';
import type { Outcome } from './schemas/feedback';

export const INITIAL_STRENGTH = 1;

/** A memory's last written strengths. They hold as of its scope's active day `strengthDay`. */
export interface Trace {
  strength: number;
  strengthDay: number;
  perspectives: Record<string, number>;
  uses: number;
}

/** The share of its strength that a memory with this many uses keeps per active day; 0.5 to 1. */
export function dailyRetention(uses: number, settings: AgentSettings): number {
  return settings.retention.findLast((step) => uses >= step.uses)?.keeps ?? 1;
}

/** The trace as of a later active day: s(day) = s · retention^(day − strengthDay). */
export function fadeTo(trace: Trace, day: number, settings: AgentSettings): Trace {
  const days = Math.max(0, day - trace.strengthDay);
  const kept = dailyRetention(trace.uses, settings) ** days;
  return {
    strength: trace.strength * kept,
    strengthDay: trace.strengthDay + days,
    perspectives: Object.fromEntries(
      Object.entries(trace.perspectives).map(([key, strength]) => [key, strength * kept]),
    ),
    uses: trace.uses,
  };
}

interface UseOfMemory {
  day: number;
  outcome?: Outcome;
  /** Perspective key → how much the query bears on it, 0 to 1. */
  bearings: Record<string, number>;
}

/**
 * The trace after one use. Use on a day offsets that day's fading, and a faded memory climbs from
 * the archive's threshold, so that the next sleep does not put it straight back.
 */
export function reinforce(trace: Trace, use: UseOfMemory, settings: AgentSettings): Trace {
  const faded = fadeTo(trace, use.day - 1, settings);
  const bonus = use.outcome === 'helpful' || use.outcome === 'success' ? settings.outcomeBoost : 0;
  const perspectives = { ...faded.perspectives };
  for (const [key, bearing] of Object.entries(use.bearings)) {
    perspectives[key] = (perspectives[key] ?? 0) + (settings.perspectiveBoost + bonus) * bearing;
  }
  return {
    strength: Math.max(faded.strength, settings.archiveBelow) + settings.useBoost + bonus,
    strengthDay: use.day,
    perspectives,
    uses: trace.uses + 1,
  };
}
