import { fillVectors } from '@/lib/memory/vectors/fill-vectors';
import type { Job } from './job';

export const embed: Job<'embed'> = (ctx, _payload, signal) => fillVectors(ctx, signal);
