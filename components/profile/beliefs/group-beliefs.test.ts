import { expect, it } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { groupBeliefs } from './group-beliefs';

const fact = (id: string, attribute: string | null, fields: Partial<Memory> = {}) =>
  ({ id, subject: 'ada', attribute, importance: 0.5, at: '2026-01-01', ...fields }) as Memory;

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
    ['ada'],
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

it('keeps other people and things out of the user’s headings', () => {
  const groups = groupBeliefs(
    [
      fact('Ada', 'name', { subject: 'U7' }),
      fact('Vim', 'uses', { subject: 'ada' }),
      fact('beagle', 'is', { subject: 'Biscuit' }),
      fact('heater', 'has', { subject: 'greenhouse' }),
      fact('note', null, { subject: null }),
    ],
    [],
    ['u7', 'Ada'],
  );
  expect(groups.map(({ name, current }) => [name, current.map(({ fact }) => fact.id)])).toEqual([
    ['identity', ['Ada']],
    ['tools', ['Vim']],
    ['other facts', ['note']],
    ['other people and things', ['heater', 'beagle']],
  ]);
});
