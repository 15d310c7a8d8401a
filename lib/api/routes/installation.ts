import { createKey, listKeys, revokeKey } from '@/lib/access/keys';
import { callerSchema, createdKeySchema, keySchema, newKeySchema } from '@/lib/core/schemas/access';
import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import { installationStatusSchema, latencySchema } from '@/lib/core/schemas/status';
import { getStatus, listLatency } from '../health';
import { route } from '../route';

export const installationRoutes = [
  route({
    name: 'getCaller',
    method: 'get',
    path: '/me',
    summary: 'Who the key or session belongs to, and its limits',
    reply: callerSchema,
    handle: (ctx) => Promise.resolve(ctx.caller),
  }),
  route({
    name: 'getStatus',
    method: 'get',
    path: '/status',
    summary: 'The state of the worker, the embedder and reasoning',
    reply: installationStatusSchema,
    handle: getStatus,
  }),
  route({
    name: 'listLatency',
    method: 'get',
    path: '/latency',
    summary: 'How long each operation took over the last day',
    query: pageQuerySchema,
    reply: pageSchema(latencySchema),
    handle: (ctx, { query }) => listLatency(ctx, query),
  }),
  route({
    name: 'createKey',
    method: 'post',
    path: '/keys',
    summary: 'Create a key, which is shown once',
    body: newKeySchema,
    reply: createdKeySchema,
    handle: (ctx, { body }) => createKey(ctx, body),
  }),
  route({
    name: 'listKeys',
    method: 'get',
    path: '/keys',
    summary: 'List keys',
    query: pageQuerySchema,
    reply: pageSchema(keySchema),
    handle: (ctx, { query }) => listKeys(ctx, query),
  }),
  route({
    name: 'revokeKey',
    method: 'delete',
    path: '/keys/{id}',
    summary: 'Revoke a key',
    reply: keySchema,
    handle: (ctx, { id }) => revokeKey(ctx, id),
  }),
];
