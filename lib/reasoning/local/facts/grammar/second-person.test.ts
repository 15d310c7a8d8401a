import { expect, it } from 'vitest';
import { toSecondPerson } from './second-person';

it.each([
  ['Mira lives in Porto with their dog.', 'You live in Porto with your dog.'],
  ["Mira's sister is Mia.", 'Your sister is Mia.'],
  ["Mira's parents sold their house.", 'Your parents sold their house.'],
  ['Mira does not eat pork.', 'You do not eat pork.'],
  ["Mira isn't vegan.", "You aren't vegan."],
  ['Mira was born in Lyon.', 'You were born in Lyon.'],
  ['Mira usually teaches art and lives in Rome.', 'You usually teach art and live in Rome.'],
  ['Mira studies law.', 'You study law.'],
  ['Mira uses Magnet.', 'You use Magnet.'],
  ['Mira bought rye and oats.', 'You bought rye and oats.'],
  [
    'Mira has a standing instruction: "Cite their work."',
    'You have a standing instruction: "Cite their work."',
  ],
  ['Mira said: “I like their work.”', 'You said: “I like their work.”'],
  ['Miranda lives in Porto.', 'Miranda lives in Porto.'],
  ['Mira Costa lives in Porto.', 'Mira Costa lives in Porto.'],
  ['The choir meets in hall A.', 'The choir meets in hall A.'],
])('%s', (content, expected) => {
  expect(toSecondPerson(content, 'Mira')).toBe(expected);
});

it('addresses a user who has no name', () => {
  expect(toSecondPerson('The user has a cat.', 'The user')).toBe('You have a cat.');
});
