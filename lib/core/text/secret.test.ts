import { expect, it } from 'vitest';
import { blankOut, givesAway, narrowSecret } from './secret';
import { termsOf } from './terms';

const gist = termsOf('red car');
const rare = new Set(termsOf('Quokka 4471 受付'));
const secret = { terms: new Set([...gist, ...rare]), rare, gist };

it('is given away by one rare word in any form, or by all of its common ones', () => {
  expect(givesAway(secret, 'Two QUOKKAS')).toBe(true);
  expect(givesAway(secret, 'Is the car red?')).toBe(true);
  expect(givesAway(secret, 'Is the car there?')).toBe(false);
  const nothing = narrowSecret(secret, () => false);
  expect(givesAway(nothing, 'Two quokkas in a red car')).toBe(false);
});

it('blanks whole words only, and once', () => {
  const blanked = blankOut(
    secret,
    "The quokka's red cars, carpet 44710, code 4471. 鍵は受付に, ok",
  );
  expect(blanked).toBe("The [erased]'s [erased], carpet 44710, code [erased]. [erased], ok");
  expect(blankOut(secret, blanked)).toBe(blanked);
});
