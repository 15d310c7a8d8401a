import { pageSchema } from '@/lib/core/schemas/common';
import { feedbackInputSchema, feedbackSchema } from '@/lib/core/schemas/feedback';
import {
  recallQuerySchema,
  recallRecordSchema,
  recallRequestSchema,
  recallSchema,
  recallSummarySchema,
  whyNotRequestSchema,
  whyNotSchema,
} from '@/lib/core/schemas/recall';
import { giveFeedback } from '@/lib/recall/give-feedback';
import { getRecall, listRecalls } from '@/lib/recall/log/show-recalls';
import { recall } from '@/lib/recall/recall';
import { whyNot } from '@/lib/recall/why-not';
import { route } from '../route';

export const recallRoutes = [
  route({
    name: 'recall',
    method: 'post',
    path: '/agents/{agent}/recall',
    summary: 'Find the memories that bear on a query, and write them as a block for a prompt',
    body: recallRequestSchema,
    reply: recallSchema,
    handle: (ctx, { agent, body }) => recall(ctx, agent, body),
  }),
  route({
    name: 'whyNot',
    method: 'post',
    path: '/agents/{agent}/recall/why-not',
    summary: 'Name the cause for which a recall does not return a memory',
    body: whyNotRequestSchema,
    reply: whyNotSchema,
    handle: (ctx, { agent, body }) => whyNot(ctx, agent, body),
  }),
  route({
    name: 'listRecalls',
    method: 'get',
    path: '/agents/{agent}/recalls',
    summary: 'List the recalls that callers have made, the newest first',
    query: recallQuerySchema,
    reply: pageSchema(recallSummarySchema),
    handle: (ctx, { agent, query }) => listRecalls(ctx, agent, query),
  }),
  route({
    name: 'getRecall',
    method: 'get',
    path: '/recalls/{id}',
    summary: 'Read a recall as it was scored then, with what was used',
    reply: recallRecordSchema,
    handle: (ctx, { id }) => getRecall(ctx, id),
  }),
  route({
    name: 'giveFeedback',
    method: 'post',
    path: '/recalls/{id}/feedback',
    summary: 'Say which memories of a recall were used, which strengthens them',
    body: feedbackInputSchema,
    reply: feedbackSchema,
    handle: (ctx, { id, body }) => giveFeedback(ctx, id, body),
  }),
];
