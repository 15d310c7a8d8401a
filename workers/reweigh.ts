import { reweighMemories } from '@/lib/memory/vectors/reweigh-memories';
import type { Job } from './job';

export const reweigh: Job<'reweigh'> = (ctx, { agentId }, signal) =>
  reweighMemories(ctx, agentId, signal);
