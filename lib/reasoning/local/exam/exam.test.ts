import { expect, test } from 'vitest';
import { gradeByWords } from './grade';
import { questionsOn } from './make-questions';

test.each([
  [
    'A super is a shallow box that holds the honey.',
    'What is a super?',
    'a shallow box that holds the honey',
  ],
  [
    'Beekeepers use smoke because it masks the alarm scent.',
    'Why do beekeepers use smoke?',
    'because it masks the alarm scent',
  ],
  [
    'If the colony has varroa, treat it with thymol.',
    'What should you do if the colony has varroa?',
    'treat it with thymol',
  ],
  [
    'To calm a hive, move slowly and steadily.',
    'How do you calm a hive?',
    'move slowly and steadily',
  ],
  [
    'Inspect the brood frames every ten days.',
    'How often should you inspect the brood frames?',
    'every ten days',
  ],
  ['The nectar is stored in wax cells.', 'What is the nectar stored in?', 'wax cells'],
  [
    'Use `hive.open()` to lift the lid of a hive.',
    'What do you use to lift the lid of a hive?',
    '`hive.open()`',
  ],
  [
    'Die Königin legt im Sommer 2000 Eier am Tag.',
    'Die Königin legt im Sommer ____ Eier am Tag.',
    '2000',
  ],
])('%s', (sentence, question, answer) => {
  expect(questionsOn(sentence, 1)).toEqual([{ question, answer }]);
});

test('nothing is asked about code, or about what points elsewhere', () => {
  expect(questionsOn('```\nA drone is a male bee.\n```\nThis method is a quicker one.', 3)).toEqual(
    [],
  );
});

test.each([
  ['four hours', 'Keep a buffer of 4 hours.', true],
  ['four hours of work', 'Keep five hours of work.', false],
  ['It masks the alarm scent', 'Smoke is masking alarm scents.', true],
  ['Never in rain', 'Open it in rain.', false],
  ['The hive is opened at noon', 'The hive is opened.', false],
])('expected %j, answered %j: %s', (expected, answer, correct) => {
  expect(gradeByWords({ question: 'When is the hive opened?', expected, answer })).toBe(correct);
});
