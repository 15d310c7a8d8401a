import { takeTurn } from '@/lib/orchestrator/take-turn';
import type { Job } from './job';

export const orchestrate: Job<'orchestrate'> = (ctx, { runId }, signal) =>
  takeTurn(ctx, runId, signal);
