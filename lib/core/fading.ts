import type { AgentSettings } from './agent-settings';
import type { MemoryState } from './schemas/memory';
import { isImportant } from './tiers';

type FadeCause = 'expired' | 'weak' | 'capacity';

export const FADE_REASONS: Record<FadeCause, string> = {
  expired: 'It has expired.',
  weak: 'It has faded from lack of use.',
  capacity: 'It was among the weakest when memory was over capacity.',
};

function hasExpired(state: MemoryState, now: Date): boolean {
  return state.expiresAt !== null && new Date(state.expiresAt) <= now;
}

/** Why an active memory of this present strength goes to the archive; null when it stays. */
export function fadeCauseOf(
  state: MemoryState,
  facts: { strength: number; isSurplus: boolean; now: Date },
  settings: AgentSettings,
): FadeCause | null {
  if (state.status !== 'active') return null;
  if (hasExpired(state, facts.now)) return 'expired';
  if (isImportant(state, settings)) return null;
  if (facts.strength < settings.archiveBelow) return 'weak';
  return facts.isSurplus ? 'capacity' : null;
}
