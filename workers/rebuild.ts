import { rebuildConcepts } from '@/lib/sleep/rebuild-concepts';
import type { Job } from './job';

export const rebuild: Job<'rebuild'> = (ctx, { agentId }, signal) =>
  rebuildConcepts(ctx, agentId, signal);
