import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import {
  entryQuerySchema,
  holdQuerySchema,
  holdSchema,
  sleepEntrySchema,
  sleepRequestSchema,
  sleepSchema,
  sleepSummarySchema,
} from '@/lib/core/schemas/sleep';
import { cancelSleep } from '@/lib/sleep/cancel-sleep';
import { getSleep, getSleepSummary, listSleeps } from '@/lib/sleep/get-sleeps';
import { approveHold, rejectHold } from '@/lib/sleep/holds/decide-hold';
import { listHeldEntries, listHolds } from '@/lib/sleep/holds/get-holds';
import { listEntries } from '@/lib/sleep/report/list-entries';
import { requestSleep } from '@/lib/sleep/request-sleep';
import { isUnfinished } from '@/lib/sleep/stored-sleep';
import { undoEntry, undoSleep } from '@/lib/sleep/undo-sleep';
import { route } from '../route';

export const sleepRoutes = [
  route({
    name: 'requestSleep',
    method: 'post',
    path: '/agents/{agent}/sleeps',
    summary: 'Have an agent sleep now, or preview what a sleep would change',
    body: sleepRequestSchema,
    reply: sleepSchema,
    isPending: isUnfinished,
    handle: (ctx, { agent, body }) => requestSleep(ctx, agent, body),
  }),
  route({
    name: 'listSleeps',
    method: 'get',
    path: '/agents/{agent}/sleeps',
    summary: "List an agent's sleeps, the newest first",
    query: pageQuerySchema,
    reply: pageSchema(sleepSummarySchema),
    handle: (ctx, { agent, query }) => listSleeps(ctx, agent, query),
  }),
  route({
    name: 'getSleep',
    method: 'get',
    path: '/sleeps/{id}',
    summary: 'Read a sleep with its changes',
    reply: sleepSchema,
    handle: (ctx, { id }) => getSleep(ctx, id),
  }),
  route({
    name: 'undoSleep',
    method: 'post',
    path: '/sleeps/{id}/undo',
    summary: 'Undo a sleep, leaving later edits alone',
    reply: sleepSchema,
    handle: (ctx, { id }) => undoSleep(ctx, id),
  }),
  route({
    name: 'cancelSleep',
    method: 'post',
    path: '/sleeps/{id}/cancel',
    summary: 'Stop a sleep, keeping what it has done',
    reply: sleepSchema,
    handle: (ctx, { id }) => cancelSleep(ctx, id),
  }),
  route({
    name: 'getSleepSummary',
    method: 'get',
    path: '/sleeps/{id}/summary',
    summary: "Read a sleep's status, progress and counts, without its changes",
    reply: sleepSummarySchema,
    handle: (ctx, { id }) => getSleepSummary(ctx, id),
  }),
  route({
    name: 'listSleepEntries',
    method: 'get',
    path: '/sleeps/{id}/entries',
    summary: "Page through a sleep's report",
    query: entryQuerySchema,
    reply: pageSchema(sleepEntrySchema),
    handle: (ctx, { id, query }) => listEntries(ctx, id, query),
  }),
  route({
    name: 'undoSleepEntry',
    method: 'post',
    path: '/sleep-entries/{id}/undo',
    summary: "Undo one entry of a sleep's report",
    reply: sleepEntrySchema,
    handle: (ctx, { id }) => undoEntry(ctx, id),
  }),
  route({
    name: 'listHolds',
    method: 'get',
    path: '/agents/{agent}/holds',
    summary: 'List the large changes of sleeps that wait for a person',
    query: holdQuerySchema,
    reply: pageSchema(holdSchema),
    handle: (ctx, { agent, query }) => listHolds(ctx, agent, query),
  }),
  route({
    name: 'listHeldEntries',
    method: 'get',
    path: '/holds/{id}/entries',
    summary: 'Page through the changes that a hold keeps waiting',
    query: pageQuerySchema,
    reply: pageSchema(sleepEntrySchema),
    handle: (ctx, { id, query }) => listHeldEntries(ctx, id, query),
  }),
  route({
    name: 'approveHold',
    method: 'post',
    path: '/holds/{id}/approve',
    summary: 'Apply the held changes that are still current',
    reply: holdSchema,
    handle: (ctx, { id }) => approveHold(ctx, id),
  }),
  route({
    name: 'rejectHold',
    method: 'post',
    path: '/holds/{id}/reject',
    summary: 'Turn the held changes down, also for later sleeps',
    reply: holdSchema,
    handle: (ctx, { id }) => rejectHold(ctx, id),
  }),
];
