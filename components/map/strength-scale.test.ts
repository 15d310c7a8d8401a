import { expect, it } from 'vitest';
import { stepOf } from './strength-scale';

it('spreads strengths over the colours, with a new memory in the middle', () => {
  expect([0, 0.2, 0.5, 1, 1.5, 40].map(stepOf)).toEqual([0, 1, 2, 3, 4, 5]);
});
