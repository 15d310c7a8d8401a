import { runFrom } from '../run-steps';
import type { Step } from '../step';

const run = runFrom([8, '13:30']);

/** A finished run in which a task asked a person, and was answered. */
export const SALE_RUN: Step[] = [
  run.plan('Get ready for the anniversary sale', [
    { key: 'load', title: 'Load-test the checkout', part: 'engineer' },
    { key: 'stock', title: 'Work out how many bikes we can promise', part: 'planner' },
    {
      key: 'order',
      title: 'Order battery packs for the sale',
      dependsOn: ['stock'],
      part: 'buyer',
    },
  ]),
  run.report(1, 'load', { progress: 0.25, contextUsed: 0.1, note: 'Replay last year’s traffic' }),
  run.report(2, 'stock', {
    progress: 0.5,
    contextUsed: 0.14,
    note: 'Check what the line can build',
    recalls: ['planner', 'What is the weekly target of the assembly line?'],
  }),
  run.report(8, 'load', {
    progress: 0.6,
    contextUsed: 0.29,
    note: 'Triple the traffic',
    problems: ['The database runs out of connections at 80 shoppers.'],
  }),
  run.report(9, 'stock', {
    progress: 1,
    contextUsed: 0.24,
    status: 'done',
    decisions: ['Promise 120 bikes over four weeks, with no overtime.'],
  }),
  run.report(11, 'order', {
    progress: 0.5,
    contextUsed: 0.16,
    recalls: ['buyer', 'Who can deliver battery packs, and who approves the order?'],
    question: '120 packs come to about 48,000 euros, which is above Priya’s limit. May I order?',
  }),
  run.report(16, 'load', {
    progress: 1,
    contextUsed: 0.41,
    status: 'done',
    note: 'Add a connection pool and test again',
    artifacts: [
      {
        name: 'load-test.md',
        content:
          '# Load test\n\nWith a connection pool the checkout serves 400 shoppers at once.\n',
      },
    ],
    lessons: [
      {
        content: 'The checkout needs a connection pool above 80 shoppers.',
        perspective: 'Reliability',
      },
    ],
  }),
  run.answer(25, 'order', 'Yes, but split the order between Voltaro and Nordcell.'),
  run.report(26, 'order', { progress: 0.7, contextUsed: 0.2, note: 'Order 60 packs from each' }),
  run.report(30, 'order', {
    progress: 1,
    contextUsed: 0.25,
    status: 'done',
    lessons: [
      { content: 'Split large battery orders between two suppliers.', perspective: 'Risk' },
    ],
  }),
  run.rate(45, 'load', { rating: 'good' }),
];
