import { course } from '../course-steps';
import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';
import { jonas } from './colleagues';

const planner = stepsOf('planner');

const TEXT = `# Production planning for small workshops

## Constraints

### Finding one

A constraint is the station whose pace limits the whole line. Work piles up in front of it, and the stations behind it stand idle.

### Protecting it

Keep a buffer of four hours of work in front of the constraint. Inspect parts before they reach it, because an hour spent on a faulty part is lost for good.

### A short history

Early factories balanced every station to the same pace. The idea lasted for decades, although any small delay then stopped everyone.

## Stock

### When to order

The reorder point is the demand during the lead time plus the safety stock. Order as soon as the shelf falls to it.

### Counting

Count expensive parts every month. Cheap parts such as washers need only a yearly count. If a count is off by more than two percent, look for the cause before correcting the record.

### Two bins

Small parts can live in two bins. An empty bin goes to the buyer as the signal to order, while the mechanics draw on the other.

## Promising dates

### Slack

Plan to 85 percent of capacity. Queues grow steeply above that, and one sick day upsets the week.

### Frozen days

The schedule is frozen for the next five working days. Only the workshop lead may change it, and each change is written down with its reason.

### Bad news

Tell a customer about a delay on the day you learn of it. Give one new date that you can keep.
`;

const QUESTIONS = [
  ['What is a constraint?', 'The station that limits the whole line'],
  ['How large a buffer should wait at the constraint?', 'Four hours of work'],
  ['How is the reorder point worked out?', 'Demand during the lead time plus safety stock'],
  ['How often are expensive parts counted?', 'Every month'],
  ['How full should the plan be?', '85 percent of capacity'],
  ['Who can alter the frozen schedule?', 'The workshop lead'],
  ['Why not load the workshop to the limit?', 'Queues grow steeply'],
].map(([question = '', answer = '']) => ({ question, answer }));

/** The rounds lie 1, 3 and 7 days apart, as a worker would hold them. */
const ROUNDS = course('planner', { text: TEXT, questions: QUESTIONS }, [
  [13, '7:00'],
  [12, '7:05'],
  [9, '7:10'],
  [2, '7:15'],
]);

/**
 * The last two questions are not in the book's words, so local rules miss them however strong their
 * passages grow. The score rises because a colleague explains one after each of the first rounds.
 */
const LESSONS = [
  planner.talk([13, '11:00'], 'Going over the first test', [
    jonas(
      'You missed the one on slack. If we load the workshop to the limit, queues grow steeply.',
    ),
    reply('I had not connected the two. I will leave room.'),
  ]),
  planner.talk([12, '11:00'], 'Going over the second test', [
    jonas('One is still wrong. Only the workshop lead can alter the frozen schedule.'),
    reply('Understood. I will ask before I move anything.'),
  ]),
];

export const TEXTBOOK: Step[] = [...ROUNDS, ...LESSONS];
