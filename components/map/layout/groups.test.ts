import { expect, it } from 'vitest';
import type { GraphNode } from '@/lib/core/schemas/graph';
import { groupNodes } from './groups';

const node = (label: string, fields: Partial<GraphNode>) =>
  ({ id: label, label, kind: 'fact', topic: null, subject: null, ...fields }) as GraphNode;
const topic = (id: string) => ({ id, name: 'Travel', user: id, version: 1, concepts: 1 });

it('joins topics of one name, and sorts the rest by subject and kind', () => {
  const groups = groupNodes(
    [
      node('Ann likes rye.', { subject: 'Ann' }),
      node("Ann's dog is Rex.", { subject: 'Ann' }),
      node('Annual leave is in May.', { subject: 'Ann' }),
      node('Bo rows.', { subject: 'Bo' }),
      node('Trains', { kind: 'concept', topic: 'a' }),
      node('Ferries', { kind: 'concept', topic: 'b' }),
    ],
    [topic('a'), topic('b')],
  );
  expect(groups.map(({ name, members }) => [name, ...members.map(({ label }) => label)])).toEqual([
    ['Travel', 'Trains', 'Ferries'],
    ['About Ann', 'Likes rye.', 'Dog is Rex.', 'Annual leave is in May.'],
    ['Facts', 'Bo rows.'],
  ]);
});
