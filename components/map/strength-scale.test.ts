import { expect, it } from 'vitest';
import { scaleTop, stepOf } from './strength-scale';

it('spreads fresh memories over all colours, and well-used ones too', () => {
  expect([0, 0.4, 1].map((strength) => stepOf(strength, scaleTop([0, 0.4, 1])))).toEqual([0, 2, 5]);
  expect([0.4, 1.6, 9].map((strength) => stepOf(strength, scaleTop([0.4, 1.6, 9])))).toEqual([
    0, 3, 5,
  ]);
});
