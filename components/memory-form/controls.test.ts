import { afterEach, expect, it, vi } from 'vitest';
import { newState } from '@/lib/core/memory-state';
import { CONTROLS, readChanges } from './controls';
import { editBetween, fieldsOf } from './fields';

const fields = fieldsOf('fact');
const fact = newState(
  'fact',
  {
    content: 'Bay 6\r\nhas chargers',
    subject: 'Bay\n6',
    tags: ['yard, north'],
    at: '2026-03-01T09:30:45+05:30',
    metadata: { floor: 1 },
  },
  new Date(0),
);
const untouched = () =>
  Object.fromEntries(
    fields.map(({ name, control }) => [name, CONTROLS[control].toText(fact[name])]),
  );

afterEach(() => vi.unstubAllEnvs());

it('sends nothing that was not touched, even where a control cannot show it exactly', () => {
  expect(readChanges(fields, untouched(), fact)).toEqual({});
});

it('reads each changed control, and an emptied one as cleared', () => {
  vi.stubEnv('TZ', 'America/St_Johns');
  const texts = {
    ...untouched(),
    subject: ' ',
    tags: 'a\n\n b ',
    importance: '0',
    pinned: 'yes',
    metadata: '',
    validTo: '2026-12-31T21:30',
  };
  expect(readChanges(fields, texts, fact)).toEqual({
    subject: null,
    tags: ['a', 'b'],
    importance: 0,
    pinned: true,
    metadata: {},
    validTo: '2026-12-31T21:30:00-03:30',
  });
});

it('names the field whose JSON is broken', () => {
  expect(() => readChanges(fields, { metadata: '{' }, fact)).toThrow(/^Metadata: /);
});

it('reverts with only the fields that differ', () => {
  expect(editBetween({ ...fact, content: 'Bay 7', status: 'archived' }, fact)).toEqual({
    content: fact.content,
  });
});
