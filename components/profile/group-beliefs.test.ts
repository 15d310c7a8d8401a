import { expect, it } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { groupBeliefs } from './group-beliefs';

const fact = (id: string, attribute: string | null, fields: Partial<Memory> = {}) =>
  ({ id, attribute, importance: 0.5, at: '2026-01-01', ...fields }) as Memory;

it('groups facts, and hangs each line of earlier values on its last', () => {
  const groups = groupBeliefs(
    [fact('kayak', null), fact('Porto', 'lives in'), fact('teal', 'favourite colour')],
    [
      fact('York', 'lives in', { supersededBy: 'Leeds', validTo: '2026-02-01' }),
      fact('Leeds', 'lives in', { supersededBy: 'Porto', validTo: '2026-05-01' }),
      fact('Oporto', 'lives in', { supersededBy: 'Porto', merged: true }),
      fact('Magnet', 'uses'),
      fact('loop', 'uses', { supersededBy: 'loop' }),
    ],
  );
  expect(
    groups.map(({ name, current, ended }) => [
      name,
      current.map(({ fact, earlier }) => [fact, ...earlier].map(({ id }) => id).join(' < ')),
      ended.map(({ id }) => id),
    ]),
  ).toEqual([
    ['places and work', ['Porto < Leeds < York'], []],
    ['preferences', ['teal'], []],
    ['tools', [], ['Magnet', 'loop']],
    ['other facts', ['kayak'], []],
  ]);
});

it('keeps what things are out of a person’s identity', () => {
  const groups = groupBeliefs(
    [
      fact('Ada', 'name', { subject: 'ada', user: 'ada' }),
      fact('Bob', 'name', { subject: 'starter', user: 'ada' }),
    ],
    [],
  );
  expect(groups.map(({ name, current }) => [name, current[0]?.fact.id])).toEqual([
    ['identity', 'Ada'],
    ['other facts', 'Bob'],
  ]);
});
