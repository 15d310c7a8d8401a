import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PackedList } from './packed-list';

it('holds any rising slots, with repeats and long gaps, and no others', () => {
  const gap = fc.oneof(fc.constant(0), fc.nat(130), fc.nat(3_000_000));
  fc.assert(
    fc.property(fc.array(gap, { minLength: 1, maxLength: 150, size: 'max' }), (gaps) => {
      let last = 0;
      const slots = gaps.map((each) => (last += each));
      const list = new PackedList(slots);
      expect([...list.all()]).toEqual(slots);
      const asked = slots.flatMap((slot) => [slot, slot + 1, Math.max(0, slot - 1)]);
      expect(asked.filter((slot) => list.has(slot))).toEqual(
        asked.filter((slot) => slots.includes(slot)),
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});
