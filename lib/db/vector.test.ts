import { expect, it } from 'vitest';
import { fromSentHalfvec } from './vector';

it('reads 16-bit floats of either sign, down to the smallest', () => {
  const sent = Buffer.from('00050000' + '3c00' + 'b800' + '3555' + '0001' + '0000', 'hex');
  expect([...fromSentHalfvec(sent.toString('base64'))]).toEqual([
    1,
    -0.5,
    0.333251953125,
    2 ** -24,
    0,
  ]);
});
