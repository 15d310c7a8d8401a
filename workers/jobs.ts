import type { Jobs } from '@/lib/db/jobs';
import { embed } from './embed';
import type { Job } from './job';
import { reweigh } from './reweigh';

export const JOBS: { [Name in keyof Jobs]?: Job<Name> } = { embed, reweigh };
