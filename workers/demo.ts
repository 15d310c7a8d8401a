import { settleDemo } from '@/lib/demo/load-demo';
import type { Job } from './job';

export const demo: Job<'demo'> = (ctx, _payload, signal) => settleDemo(ctx, signal);
