import type { AgentSettings } from './agent-settings';
import type { Kind, Tier } from './schemas/memory';

/** The part of working memory's budget that is kept for its index of pointers. */
const INDEX_SHARE = 1 / 8;

interface Standing {
  pinned: boolean;
  corrected: boolean;
  importance: number;
}

export interface TierCandidate extends Standing {
  id: string;
  kind: Kind;
  uses: number;
  /** As of the present active day. */
  strength: number;
  promptBytes: number;
}

/** Such a memory has first claim on working memory, and is never archived. */
export function isImportant(memory: Standing, settings: AgentSettings): boolean {
  return memory.pinned || memory.corrected || memory.importance >= settings.importantFrom;
}

export function indexBytes(settings: AgentSettings): number {
  return Math.floor(settings.workingBytes * INDEX_SHARE);
}

/** Pinned, then important, then by uses, strength, knowledge before messages, and the newest. */
function byClaim(settings: AgentSettings): (one: TierCandidate, other: TierCandidate) => number {
  return (one, other) =>
    Number(other.pinned) - Number(one.pinned) ||
    Number(isImportant(other, settings)) - Number(isImportant(one, settings)) ||
    other.uses - one.uses ||
    other.strength - one.strength ||
    Number(one.kind === 'episode') - Number(other.kind === 'episode') ||
    (one.id < other.id ? 1 : -1);
}

/**
 * Id → tier, in order of claim. Each memory takes the highest tier that still has room for it.
 * Working memory goes into every prompt, so it stays empty rather than hold what nobody has used.
 */
export function assignTiers(
  candidates: readonly TierCandidate[],
  settings: AgentSettings,
): Map<string, Tier> {
  const room = {
    working: settings.workingBytes - indexBytes(settings),
    archival: settings.archivalBytes,
    overflow: Infinity,
  };
  const tiers = new Map<string, Tier>();
  for (const memory of candidates.toSorted(byClaim(settings))) {
    const earned = memory.uses > 0 || isImportant(memory, settings);
    let tier: Tier = memory.promptBytes <= room.archival ? 'archival' : 'overflow';
    if (earned && memory.promptBytes <= room.working) tier = 'working';
    room[tier] -= memory.promptBytes;
    tiers.set(memory.id, tier);
  }
  return tiers;
}

/** The longest start of `text` that fits in `maxBytes` of UTF-8. */
export function clipToBytes(text: string, maxBytes: number): string {
  const room = new Uint8Array(Math.min(maxBytes, text.length * 3));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read);
}
