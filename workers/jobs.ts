import type { Jobs } from '@/lib/db/jobs';
import { demo } from './demo';
import { embed } from './embed';
import { extract } from './extract';
import type { Job } from './job';
import { orchestrate } from './orchestrate';
import { rebuild } from './rebuild';
import { reweigh } from './reweigh';
import { sleep } from './sleep';
import { study } from './study';

export const JOBS: { [Name in keyof Jobs]: Job<Name> } = {
  demo,
  embed,
  extract,
  orchestrate,
  rebuild,
  reweigh,
  sleep,
  study,
};
