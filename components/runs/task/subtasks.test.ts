import { expect, test } from 'vitest';
import { subtasksOf } from './subtasks';

test('lines become subtasks with free keys, each after the one before', () => {
  expect(subtasksOf('a', ' Read \n\nWrite\n', true, (key) => key === 'a.2')).toEqual([
    { key: 'a.1', title: 'Read' },
    { key: 'a.3', title: 'Write', dependsOn: ['a.1'] },
  ]);
});
