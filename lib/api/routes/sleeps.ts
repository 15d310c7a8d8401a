import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import { sleepRequestSchema, sleepSchema, sleepSummarySchema } from '@/lib/core/schemas/sleep';
import { getSleep, listSleeps } from '@/lib/sleep/get-sleeps';
import { requestSleep } from '@/lib/sleep/request-sleep';
import { isUnfinished } from '@/lib/sleep/stored-sleep';
import { undoSleep } from '@/lib/sleep/undo-sleep';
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
];
