import { runFrom } from '../run-steps';
import type { Step } from '../step';

const run = runFrom([20, '10:00']);

const COMPARISON = `# Landed cost of a frame

| Supplier | Price | Freight | Duty | Rework | Total |
| --- | --- | --- | --- | --- | --- |
| Steelhaus | 290 | 10 | 0 | 75 | 375 |
| Ferrum | 325 | 14 | 0 | 9 | 348 |
| Taihe | 255 | 48 | 45 | 18 | 366 |
`;

/** A finished run in which one task outruns its context, is stopped, and is split. */
export const FRAME_RUN: Step[] = [
  run.plan('Choose a new frame supplier', [
    { key: 'research', title: 'Research the candidates' },
    { key: 'quotes', title: 'Compare three quotes', parent: 'research', part: 'buyer' },
    { key: 'audit', title: 'Read the factory audits', parent: 'research', part: 'buyer' },
    { key: 'switch', title: 'Plan the changeover', dependsOn: ['research'], part: 'planner' },
  ]),
  run.report(1, 'quotes', {
    progress: 0.2,
    contextUsed: 0.08,
    note: 'Collect the quotes',
    recalls: ['buyer', 'How should quotes for frames be compared?'],
  }),
  run.report(2, 'audit', { progress: 0.1, contextUsed: 0.14, note: 'Open both audit reports' }),
  run.report(7, 'quotes', {
    progress: 0.6,
    contextUsed: 0.22,
    note: 'Add freight, duty and rework',
  }),
  run.report(9, 'audit', { progress: 0.25, contextUsed: 0.52, note: 'Read the weld records' }),
  run.report(10, 'audit', {
    progress: 0.25,
    contextUsed: 0.55,
    status: 'aborted',
    problems: ['The two reports run to 340 pages, which does not fit in one context.'],
    lessons: ['Factory audits are too long to read together, so give each its own task.'],
  }),
  run.split(11, 'audit', [
    { key: 'audit-ferrum', title: 'Read the audit of Ferrum' },
    { key: 'audit-taihe', title: 'Read the audit of Taihe' },
  ]),
  run.report(12, 'audit-ferrum', {
    progress: 0.3,
    contextUsed: 0.15,
    note: 'Read the weld records',
  }),
  run.report(13, 'audit-taihe', { progress: 0.3, contextUsed: 0.2, note: 'Read the weld records' }),
  run.report(14, 'quotes', {
    progress: 1,
    contextUsed: 0.31,
    status: 'done',
    note: 'Rank the suppliers by landed cost',
    artifacts: [{ name: 'landed-cost.md', content: COMPARISON }],
    decisions: ['Ferrum has the highest price and the lowest landed cost.'],
    lessons: [
      { content: 'The cheapest frame quote is not the cheapest frame.', perspective: 'Cost' },
    ],
  }),
  run.report(20, 'audit-ferrum', {
    progress: 1,
    contextUsed: 0.38,
    status: 'done',
    lessons: [{ content: 'Ferrum X-rays one weld in ten.', perspective: 'Quality' }],
  }),
  run.report(22, 'audit-taihe', {
    progress: 1,
    contextUsed: 0.46,
    status: 'done',
    problems: ['Taihe keeps no records of failed welds.'],
  }),
  run.report(24, 'switch', {
    progress: 0.4,
    contextUsed: 0.12,
    note: 'Count the frames in stock',
    recalls: ['planner', 'How many frames can the paint shop take?'],
  }),
  run.report(32, 'switch', {
    progress: 1,
    contextUsed: 0.27,
    status: 'done',
    note: 'Book the paint shop for the first batch',
    decisions: ['Both suppliers deliver for two weeks, so that the line never waits.'],
  }),
  run.rate(50, 'quotes', { rating: 'good', comment: 'Counting rework changed the answer.' }),
];
