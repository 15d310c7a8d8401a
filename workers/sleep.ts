import { runSleep } from '@/lib/sleep/run-sleep';
import type { Job } from './job';

export const sleep: Job<'sleep'> = (ctx, { sleepId }, signal) => runSleep(ctx, sleepId, signal);
