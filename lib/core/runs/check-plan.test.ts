import { expect, test } from 'vitest';
import { checkPlan, findCycle } from './check-plan';

const task = (key: string, parent: string | null = null, ...dependsOn: string[]) => ({
  key,
  parent,
  dependsOn,
});

test.each([
  ['itself', [task('a', null, 'a')], ['a', 'a']],
  ['each other', [task('a', null, 'b'), task('b', null, 'a')], ['a', 'b', 'a']],
  ['its own parent', [task('a', 'a')], ['a', 'a']],
  ['parents of each other', [task('a', 'b'), task('b', 'a')], ['a', 'b', 'a']],
  ['a child on its parent', [task('a', 'p', 'p'), task('p')], ['a', 'p', 'a']],
  ['a parent on its child', [task('p', null, 'a'), task('a', 'p')], ['p', 'a', 'p']],
  [
    'through two branches',
    [task('a', 'p', 'q'), task('p'), task('q'), task('b', 'q', 'p')],
    ['a', 'q', 'b', 'p', 'a'],
  ],
])('finds a cycle: %s', (_, tasks, cycle) => {
  expect(findCycle(tasks)).toEqual(cycle);
});

test('a diamond, and branches whose tasks wait for each other in turn, are no cycles', () => {
  const diamond = [
    task('a'),
    task('b', null, 'a'),
    task('c', null, 'a'),
    task('d', null, 'b', 'c'),
  ];
  const woven = [task('p'), task('q'), task('a', 'p'), task('b', 'q', 'a'), task('c', 'p', 'b')];
  expect([findCycle(diamond), findCycle(woven)]).toEqual([null, null]);
});

test('a long cycle is named in one short line', () => {
  const chain = Array.from({ length: 5_000 }, (_, i) => task(`t${i}`, null, `t${(i + 1) % 5_000}`));
  expect(() => checkPlan([], chain)).toThrow(/cycle: "t0" → "t1" → .{50,100} → … → "t0"\.$/);
});

test.each([
  [task('a'), 'the key "a" is used twice'],
  [task('b', 'x'), '"b" has the unknown parent "x"'],
  [task('b', null, 'a', 'x'), '"b" depends on the unknown task "x"'],
])('refuses %o by name', (added, message) => {
  expect(() => checkPlan([task('a')], [added])).toThrow(message);
});
