import { expect, test } from 'vitest';
import { lacksTimeAsked } from './times';

test.each([
  ['When is the race?', 'Mira signed up for a race.', true],
  ['When is the race?', 'Mira wants to finish the race in under five hours.', true],
  ['When is the race?', 'Intervals can wait until after the race.', true],
  ['What time does the shop open?', 'The shop opens onto the square.', true],
  ['When is the race?', 'The race is on 12 April.', false],
  ['When is the race?', 'Ten more weeks until the race.', false],
  ['When does check-in close?', 'Check-in closes at ten.', false],
  ['When does the choir meet?', 'The choir meets on Mondays.', false],
  ['When should I stretch?', 'Stretch after a run.', false],
  ['What do I do when my knee hurts?', 'Ice the knee.', false],
  ['What time zone am I in?', 'Mira is in CET.', false],
])('"%s" with "%s" lacks a time: %s', (question, text, lacks) => {
  expect(lacksTimeAsked(question, text)).toBe(lacks);
});
