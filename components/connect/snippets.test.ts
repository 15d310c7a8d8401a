import { expect, it } from 'vitest';
import { snippetFor } from './snippets';

const TARGET = { url: 'http://127.0.0.1:3000', agent: 'inn' };

it.each(['curl', 'typescript', 'python'] as const)('names a user in each call of %s', (tool) => {
  const usersIn = (user?: string) =>
    snippetFor(tool, { ...TARGET, user }).steps.flatMap(({ text }) =>
      [...text.matchAll(/user"?[:=] ?"(\w+)"/g)].map(([, id]) => id),
    );
  expect(usersIn()).toEqual(['ada', 'ada']);
  expect(usersIn('')).toEqual(['ada', 'ada']);
  expect(usersIn('ola')).toEqual(['ola', 'ola']);
  expect(snippetFor(tool, TARGET).whose).toContain('in place of `ada`');
});

it('warns of an MCP connection that names no user', () => {
  expect(snippetFor('cursor', TARGET).whose).toContain('every user can recall');
  expect(snippetFor('cursor', { ...TARGET, user: 'ola' }).whose).toBeUndefined();
});
