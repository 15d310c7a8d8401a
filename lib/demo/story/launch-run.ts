import { runFrom } from '../run-steps';
import type { Step } from '../step';

const run = runFrom({ minutes: -28 });

/** It waits for the visitor's answer. No task is left running, since nobody would report on it. */
export const LAUNCH_RUN: Step[] = [
  run.plan('Launch the long-tail cargo bike', [
    { key: 'parts', title: 'Secure the parts' },
    { key: 'brakes', title: 'Order the larger brakes', parent: 'parts', part: 'buyer' },
    {
      key: 'packs',
      title: 'Choose a supplier for the large battery',
      description:
        'We need 40 packs in the workshop five weeks from now. (This run is a sample, and goes no further after your answer.)',
      parent: 'parts',
      part: 'buyer',
    },
    { key: 'oven', title: 'Check that the long frame fits the curing oven', part: 'planner' },
    { key: 'page', title: 'Add the bike to the configurator', part: 'engineer' },
    {
      key: 'batch',
      title: 'Schedule the first batch',
      dependsOn: ['parts', 'oven'],
      part: 'planner',
    },
    { key: 'open', title: 'Open pre-orders', dependsOn: ['batch', 'page'], part: 'engineer' },
  ]),
  run.report(1, 'brakes', {
    progress: 0.3,
    contextUsed: 0.09,
    note: 'Check how the new brakes did',
    recalls: ['buyer', 'How did the new brakes do in inspection?'],
  }),
  run.report(2, 'oven', {
    progress: 0.4,
    contextUsed: 0.1,
    note: 'Compare the drawings',
    recalls: ['planner', 'How many frames does the curing oven hold?'],
  }),
  run.report(3, 'page', {
    progress: 0.2,
    contextUsed: 0.11,
    note: 'Add the model and its options',
  }),
  run.report(8, 'brakes', {
    progress: 1,
    contextUsed: 0.19,
    status: 'done',
    decisions: ['Ordered 50 sets of the brakes that passed the trial.'],
  }),
  run.report(9, 'packs', {
    progress: 0.3,
    contextUsed: 0.12,
    note: 'Ask both suppliers for a date',
    recalls: ['buyer', 'How long do battery packs take to arrive?'],
  }),
  run.report(10, 'oven', {
    progress: 1,
    contextUsed: 0.21,
    status: 'done',
    lessons: [
      { content: 'Only five long frames fit in the curing oven.', perspective: 'Capacity' },
    ],
  }),
  run.report(11, 'page', { progress: 0.7, contextUsed: 0.33, note: 'Shrink and cache the photos' }),
  run.report(17, 'packs', {
    progress: 0.6,
    contextUsed: 0.24,
    note: 'Compare landed cost and lead time',
    transcript: [
      { role: 'tool', content: 'Voltaro: 540 euros a pack, by sea, six weeks.' },
      { role: 'tool', content: 'Nordcell: 610 euros a pack, by road, five days.' },
      {
        role: 'assistant',
        content: 'Only Nordcell meets the date, and it costs 2,800 euros more.',
      },
    ],
  }),
  run.report(19, 'page', { progress: 1, contextUsed: 0.42, status: 'done' }),
  run.report(24, 'packs', {
    progress: 0.8,
    contextUsed: 0.28,
    question:
      'Nordcell can deliver in time but costs 2,800 euros more. Voltaro would delay the launch by a week. Which should I order from?',
  }),
];
