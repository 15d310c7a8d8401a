import { expect, test } from 'vitest';
import { newState } from '../memory-state';
import { agreeInDetail, mayBeSame } from './sameness';

test.each([
  ['Shelf 3 holds 40 kg', 'Shelf 8 holds 40 kg'],
  ['Pump P-21 is leaking', 'Pump P-22 is leaking'],
  ['The choir meets in hall A', 'The choir meets in hall B'],
  ['The ferry takes bicycles', "The ferry doesn't take bicycles"],
  ['The ferry takes bicycles', 'The ferry never takes bicycles'],
  ['Ada has two cats', 'Ada has three cats'],
  ['Ada has twenty hens', 'Ada has thirty hens'],
  ['Ada likes rye', 'Ida likes rye'],
  ['The depot shuts on Fridays', 'The depot shuts on Mondays'],
  ['It opens at 9 and shuts at 5', 'It opens at 5 and shuts at 9'],
  ['The freezer is at -5 degrees', 'The freezer is at 5 degrees'],
  ['A ticket costs $4', 'A ticket costs €4'],
  ['The dose is 1.5 ml', 'The dose is 15 ml'],
  ['Ada writes C#', 'Ada writes C++'],
  ['倉庫は3階です', '倉庫は8階です'],
])('%s is not %s', (one, other) => {
  expect(agreeInDetail(one, other)).toBe(false);
  expect(agreeInDetail(other, one)).toBe(false);
});

test.each([
  ['Ada has two cats', 'Ada has 2 cats.'],
  ['Forklifts charge in bay 6', 'The forklift is charged in bay 6'],
  ["The ferry doesn't take bicycles", 'The ferry does not take bicycles'],
  ['On Fridays the depot shuts early', 'The depot shuts early on Fridays'],
])('%s may be %s', (one, other) => {
  expect(agreeInDetail(one, other)).toBe(true);
});

test('the same words about another subject, day or expiry are another fact', () => {
  const fact = (fields: object) =>
    newState(
      'fact',
      { content: 'Went camping', subject: 'Ada', attribute: 'did', ...fields },
      new Date(0),
    );
  const may = { validFrom: '2024-05-01T00:00:00Z' };
  expect(mayBeSame(fact(may), fact(may))).toBe(true);
  expect(mayBeSame(fact(may), fact({ validFrom: '2024-07-01T00:00:00Z' }))).toBe(false);
  expect(mayBeSame(fact({}), fact({ subject: 'Ida' }))).toBe(false);
  expect(mayBeSame(fact({}), fact({ expiresAt: '2030-01-01T00:00:00Z' }))).toBe(false);
});
