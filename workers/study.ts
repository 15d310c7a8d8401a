import { runStudy } from '@/lib/courses/study/run-study';
import type { Job } from './job';

export const study: Job<'study'> = (ctx, { courseId }, signal) => runStudy(ctx, courseId, signal);
