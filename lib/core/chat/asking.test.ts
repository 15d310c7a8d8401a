import { expect, test } from 'vitest';
import { intentOf, onlyAsks, tellsSomething } from './asking';

test.each([
  ['where do i live', true],
  ['Hey! Is version 2.5 out?', true],
  ['Please suggest a dinner.', true],
  ['I land at nine. Will you remind me?', false],
  ['List price is 40 euros.', false],
  ['How I make bread: flour, water and salt.', false],
  ["when's my flight", true],
  ['What a day that was.', false],
  ['When I run, my knee hurts.', false],
])('%j only asks: %s', (text, expected) => expect(onlyAsks(text)).toBe(expected));

test.each([
  ['What do you know about me?', 'reflection'],
  ['tell me about myself', 'reflection'],
  ['What do you know about pumps?', 'message'],
  ['Where do I live, can you tell me?', 'message'],
  ['Where are you unsure?', 'doubts'],
  ['Is there anything that you are not sure about?', 'doubts'],
  ['I am unsure about the job.', 'message'],
])('%j is a %s', (text, intent) => expect(intentOf(text)).toBe(intent));

test('greetings, questions and requests to forget tell nothing', () => {
  const texts = [
    'hi',
    'Where is the key?',
    'Please forget the audit results',
    'The audit went sideways.',
  ];
  expect(texts.map(tellsSomething)).toEqual([false, false, false, true]);
});
