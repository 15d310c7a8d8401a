import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dot, sketchOf } from '../vectors';
import { scoreKeywords } from './bm25';
import type { Traits } from './entry';
import { ScopeIndex } from './scope-index';
import { lookupTable, Sketches } from './sketches';
import { Top } from './top';

const SEEDED = { seed: 1, numRuns: 100 };

function put(index: ScopeIndex, id: string, terms: number[]) {
  const traits = { id, conversation: null, position: null, sources: [] } as unknown as Traits;
  index.put(traits, [{ start: 0, end: terms.length, terms, sketch: Uint8Array.of(terms[0]!) }]);
}

function summary(index: ScopeIndex) {
  const terms = [1, 2, 3].map((term) => ({ term, weight: 1 }));
  const scores = scoreKeywords([index], terms).scores.get(index)!;
  const sum = new Float32Array(8);
  index.sketches.addTo(sum);
  const byId = [...index.entries].map(([id, { passages }]) => [id, scores[passages[0]!.slot]]);
  return { scores: Object.fromEntries(byId), matched: scores.filter(Boolean).length, sum };
}

it('scores after any edits and removals as one built from what is left', () => {
  const terms = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
  const writes = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.option(terms)));
  fc.assert(
    fc.property(writes, (history) => {
      const [edited, fresh] = [new ScopeIndex(), new ScopeIndex()];
      for (const [id, text] of history) {
        if (text) put(edited, id, text);
        else edited.remove(id);
      }
      for (const [id, text] of new Map(history)) if (text) put(fresh, id, text);
      expect(summary(edited)).toEqual(summary(fresh));
    }),
    SEEDED,
  );
});

it('scores a rare term above a common one, and repeats less than in proportion', () => {
  const index = new ScopeIndex();
  const texts = { rare: [1, 9], common: [2, 9], twice: [2, 2], also: [2, 8] };
  for (const [id, terms] of Object.entries(texts)) put(index, id, terms);
  const { rare, common, twice } = summary(index).scores;
  expect(rare).toBeGreaterThan(common);
  expect(twice).toBeGreaterThan(common);
  expect(twice).toBeLessThan(2 * common);
});

it('estimates the dot product with the signs of a vector, of any size', () => {
  const value = fc.integer({ min: -100, max: 100 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 40, size: 'max' }),
      (pairs) => {
        const query = Float32Array.from(pairs, ([first]) => first / 100);
        const stored = Float32Array.from(pairs, ([, second]) => second);
        const sketches = new Sketches();
        sketches.add(3, sketchOf(stored));
        const weight = Math.sqrt(Math.PI / 2 / pairs.length);
        const signs = stored.map((each) => (each > 0 ? weight : -weight));
        expect(sketches.estimate(lookupTable(query), 3)).toBeCloseTo(dot(query, signs), 2);
      },
    ),
    SEEDED,
  );
});

it('keeps the same best as a sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(20), { size: 'medium' }),
      fc.integer({ min: 1, max: 9 }),
      (scores, size) => {
        const top = new Top<number>(size);
        scores.forEach((score, i) => top.offer(i, score));
        const sorted = [...scores.keys()]
          .filter((i) => scores[i])
          .sort((a, b) => scores[b]! - scores[a]!);
        expect(top.items()).toEqual(sorted.slice(0, size));
      },
    ),
    SEEDED,
  );
});
