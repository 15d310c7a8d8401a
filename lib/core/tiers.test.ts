import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_AGENT_SETTINGS } from './agent-settings';
import { assignTiers, clipToBytes, indexBytes, type TierCandidate } from './tiers';

const settings = { ...DEFAULT_AGENT_SETTINGS, workingBytes: 240, archivalBytes: 200 };

function candidate(id: string, fields: Partial<TierCandidate> = {}): TierCandidate {
  const plain = { pinned: false, corrected: false, importance: 0.5, uses: 0, strength: 1 };
  return { id, kind: 'fact', promptBytes: 100, ...plain, ...fields };
}

test('pins and important memories claim working memory before the most used', () => {
  const tiers = assignTiers(
    [
      candidate('weak', { strength: 0.2 }),
      candidate('used', { uses: 40 }),
      candidate('unused'),
      candidate('allergy', { importance: 0.9 }),
      candidate('pinned', { pinned: true }),
    ],
    settings,
  );
  expect([...tiers]).toEqual([
    ['pinned', 'working'],
    ['allergy', 'working'],
    ['used', 'archival'],
    ['unused', 'archival'],
    ['weak', 'overflow'],
  ]);
});

test('what nobody has used stays out of working memory, even when there is room', () => {
  expect(assignTiers([candidate('a')], settings).get('a')).toBe('archival');
});

test('no tier exceeds its budget', () => {
  const fields = fc.record({ pinned: fc.boolean(), uses: fc.nat(3), promptBytes: fc.nat(300) });
  fc.assert(
    fc.property(fc.array(fields), (all) => {
      const candidates = all.map((each, i) => candidate(`m${i}`, each));
      const tiers = assignTiers(candidates, settings);
      const bytesIn = (tier) =>
        candidates.reduce((sum, c) => sum + (tiers.get(c.id) === tier ? c.promptBytes : 0), 0);
      expect(bytesIn('working') + indexBytes(settings)).toBeLessThanOrEqual(settings.workingBytes);
      expect(bytesIn('archival')).toBeLessThanOrEqual(settings.archivalBytes);
    }),
    { seed: 1 },
  );
});

test('clipping never splits a character', () => {
  expect(clipToBytes('ab🦔c', 5)).toBe('ab');
  expect(clipToBytes('ab🦔c', 7)).toBe('ab🦔c');
});
