import { expect, test } from 'vitest';
import type { Evidence } from '../../consolidation';
import { methodsIn } from './how-to';

function said(text: string, role: Evidence['role'] = 'user'): Evidence {
  return {
    id: 'm',
    kind: 'episode',
    text,
    role,
    speaker: null,
    at: '2025-01-01',
    conversation: null,
  };
}

test.for([
  ['How to ship it:\n1. Run the tests\n2. Tag the build', 'When you need to ship it', 2],
  [
    'To reset the router: 1. unplug it 2. wait 3. plug it in',
    'When you need to reset the router',
    3,
  ],
  [
    'When the printer jams, open the tray, pull the sheet and close it.',
    'When the printer jams',
    3,
  ],
  ['Here is how I make tea: warm the pot, then pour. Lovely.', 'When you need to make tea', 2],
  ['To renew it you first sign the form. Then send it.', 'When you need to renew it', 2],
] as const)('reads %j', ([text, trigger, steps]) => {
  expect(methodsIn(said(text))).toMatchObject([{ trigger, steps: { length: steps } }]);
});

test.for([
  'First I woke up, then I had coffee.',
  'My favourite films:\n1. Alien\n2. Heat',
  'To be honest, I like it, then again who knows.',
  'To fix it, do I first drain it, then dry it?',
])('finds no procedure in %j', (text) => {
  expect(methodsIn(said(text))).toEqual([]);
});

test("an assistant's list counts only as the short answer to how something is done", () => {
  const steps = '1. Lift the wheel\n2. Patch the tube';
  const asked = said('How do I mend a puncture?');
  expect(methodsIn(said(steps, 'assistant'), asked)).toMatchObject([
    { title: 'How to mend a puncture' },
  ]);
  expect(methodsIn(said(steps, 'assistant'), said('Any tips?'))).toEqual([]);
  expect(methodsIn(said(`${steps}\n\nOr:\n${steps}`, 'assistant'), asked)).toEqual([]);
});
