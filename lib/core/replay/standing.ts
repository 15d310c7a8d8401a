import type { AgentSettings } from '../agent-settings';
import type { Standing } from '../schemas/graph';
import { fadeTo, INITIAL_STRENGTH, type Trace } from '../strength';
import type { DayAt } from './active-days';

export interface Saying {
  saidMs: number;
  /** Fading starts here, which for imported history is long after it was said. */
  storedMs: number;
}

/** The last use of an active day: the strength just after it, and the uses up to then. */
export interface UseMark {
  atMs: number;
  day: number;
  strength: number;
  uses: number;
}

/** What is on record of one memory's past. Its lists are in order of time. */
export interface Past extends Saying {
  sources: readonly Saying[];
  uses: readonly UseMark[];
  /** When it was archived, if it is now. */
  fadedMs: number | null;
  instances: number;
  trace: Trace;
  dayAt: DayAt;
}

/** How a memory stood at a time; null before it had been said. */
export function standingAt(past: Past, atMs: number, settings: AgentSettings): Standing | null {
  if (atMs < past.saidMs) return null;
  const said = past.sources.filter(({ saidMs }) => saidMs <= atMs);
  // A large concept lists only some of its sources, and each stands for its share of them all.
  const share = past.sources.length === 0 ? 1 : said.length / past.sources.length;
  return {
    strength: strengthAt(past, atMs, said, settings),
    instances: Math.round(past.instances * share),
    faded: past.fadedMs !== null && past.fadedMs <= atMs,
  };
}

/**
 * The stored trace is exact from its own day on. Before that, a memory is as strong as its last use
 * or its latest source left it, faded by the active days since.
 */
function strengthAt(past: Past, atMs: number, said: Saying[], settings: AgentSettings): number {
  const day = past.dayAt(atMs);
  const fromDay = (strength: number, strengthDay: number, uses: number): number =>
    fadeTo({ strength, strengthDay, uses, perspectives: {} }, day, settings).strength;
  const use = past.uses.findLast((each) => each.atMs <= atMs);
  const isLatest = use === past.uses.at(-1) && said.length === past.sources.length;
  const { trace } = past;
  if (isLatest && day >= trace.strengthDay) {
    return fromDay(trace.strength, trace.strengthDay, trace.uses);
  }
  const renewedDay = past.dayAt((said.at(-1) ?? past).storedMs);
  const unused = fromDay(INITIAL_STRENGTH, renewedDay, use?.uses ?? 0);
  if (!use) return unused;
  return Math.max(fromDay(use.strength, use.day, use.uses), renewedDay > use.day ? unused : 0);
}
