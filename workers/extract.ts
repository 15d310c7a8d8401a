import { runExtraction } from '@/lib/facts/extract-pending';
import type { Job } from './job';

export const extract: Job<'extract'> = runExtraction;
