// Eight weeks of inputs. Every fact, concept, strength and sleep report is made from them on loading.
import { createAgent, sleep } from '../agent-steps';
import type { Step } from '../step';
import { BUYER } from './buyer';
import { ENGINEER } from './engineer';
import { FRAME_RUN } from './frame-run';
import { LAUNCH_RUN } from './launch-run';
import { MAYA } from './maya';
import { PLANNER } from './planner';
import { PROFILES } from './profiles';
import { SALE_RUN } from './sale-run';
import { TEXTBOOK } from './textbook';
import { TOM } from './tom';

export const STORY: Step[] = [
  createAgent([57, '9:00'], 'assistant', PROFILES.assistant, { maya: 'Maya', tom: 'Tom' }),
  createAgent([57, '9:10'], 'buyer', PROFILES.buyer),
  createAgent([57, '9:20'], 'planner', PROFILES.planner),
  createAgent([57, '9:30'], 'engineer', PROFILES.engineer),
  ...[MAYA, TOM, BUYER, PLANNER, ENGINEER, FRAME_RUN, SALE_RUN, LAUNCH_RUN].flat(),
  ...TEXTBOOK,
  sleep([39, '3:00'], 'assistant', 'schedule'),
  sleep([21, '3:00'], 'assistant', 'schedule'),
  sleep([11, '3:00'], 'assistant', 'schedule'),
  sleep([1, '20:15'], 'assistant', 'idle'),
  sleep([24, '3:00'], 'buyer', 'schedule'),
  sleep([1, '3:00'], 'buyer', 'schedule'),
  sleep([14, '3:00'], 'planner', 'schedule'),
  sleep([1, '3:00'], 'planner', 'schedule'),
  sleep([16, '3:00'], 'engineer', 'schedule'),
  sleep([1, '3:00'], 'engineer', 'schedule'),
];
