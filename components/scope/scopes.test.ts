import { expect, it } from 'vitest';
import { agentIdSchema } from '@/lib/core/schemas/common';
import { addressOfUser, agentIdOf, EVERYONE, listScopes, OWN, recallAddress } from './scopes';

const user = (id: string, memories: number) => ({
  id,
  name: id,
  memories,
  learning: true,
  createdAt: '',
});
const scopes = listScopes({ memories: 12, ownMemories: 1 }, [user('ada', 2), user('bo', 9)]);

it('lists everyone, the agent’s own, then users from the fullest', () => {
  expect(scopes.map(({ name, memories }) => `${name} ${memories}`)).toEqual([
    'All users 12',
    'Agent’s own 1',
    'bo 9',
    'ada 2',
  ]);
});

it('recalls for the fullest scope unless one is chosen', () => {
  expect(recallAddress(EVERYONE, scopes)).toEqual(addressOfUser('bo'));
  expect(recallAddress(OWN, scopes)).toEqual(OWN);
  expect(recallAddress(EVERYONE, listScopes({ memories: 0, ownMemories: 0 }, []))).toEqual(OWN);
});

it.each([
  [' Help Desk (EU) ', 'help-desk-eu'],
  ['../Büro', 'büro'],
  ['🙂', 'agent'],
  ['a'.repeat(200), 'a'.repeat(100)],
])('makes a valid id of %s', (name, id) => {
  expect(agentIdSchema.parse(agentIdOf(name))).toBe(id);
});
