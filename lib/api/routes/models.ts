import { estimateLoad } from '@/lib/access/models/estimate-load';
import { getModelSettings } from '@/lib/access/models/get-model-settings';
import { getUsage } from '@/lib/access/models/get-usage';
import { listFailures } from '@/lib/access/models/list-failures';
import { removeConnection } from '@/lib/access/models/remove-connection';
import { saveConnection } from '@/lib/access/models/save-connection';
import { setBudget } from '@/lib/access/models/set-budget';
import { testConnection } from '@/lib/access/models/test-connection';
import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import {
  budgetSchema,
  connectionTestSchema,
  estimateReplySchema,
  modelFailureSchema,
  modelSettingsSchema,
  modelUsageSchema,
  newConnectionSchema,
  savedConnectionSchema,
  usageQuerySchema,
  workSchema,
} from '@/lib/core/schemas/model';
import { route } from '../route';

export const modelRoutes = [
  route({
    name: 'getModelSettings',
    method: 'get',
    path: '/model',
    summary: 'The connection to a language model, without its key, and the daily budget',
    reply: modelSettingsSchema,
    handle: getModelSettings,
  }),
  route({
    name: 'saveModelConnection',
    method: 'put',
    path: '/model/connection',
    summary: 'Test a connection with one small call, and save it if it works',
    body: newConnectionSchema,
    reply: savedConnectionSchema,
    handle: (ctx, { body }) => saveConnection(ctx, body),
  }),
  route({
    name: 'removeModelConnection',
    method: 'delete',
    path: '/model/connection',
    summary: 'Remove the saved connection and its key',
    reply: modelSettingsSchema,
    handle: removeConnection,
  }),
  route({
    name: 'testModelConnection',
    method: 'post',
    path: '/model/test',
    summary: 'Test the connection that applies with one small call',
    reply: connectionTestSchema,
    handle: testConnection,
  }),
  route({
    name: 'setModelBudget',
    method: 'put',
    path: '/model/budget',
    summary: 'Set how many calls and tokens the installation may use in a UTC day',
    body: budgetSchema,
    reply: modelSettingsSchema,
    handle: (ctx, { body }) => setBudget(ctx, body),
  }),
  route({
    name: 'getModelUsage',
    method: 'get',
    path: '/model/usage',
    summary: 'Calls and tokens by day, and by agent, purpose and model',
    query: usageQuerySchema,
    reply: modelUsageSchema,
    handle: (ctx, { query }) => getUsage(ctx, query.days),
  }),
  route({
    name: 'listModelFailures',
    method: 'get',
    path: '/model/failures',
    summary: 'List the latest failed calls with their causes, the newest first',
    query: pageQuerySchema,
    reply: pageSchema(modelFailureSchema),
    handle: (ctx, { query }) => listFailures(ctx, query),
  }),
  route({
    name: 'estimateModelCost',
    method: 'post',
    path: '/model/estimate',
    summary: 'Estimate what learning from a history would cost, before it is loaded',
    body: workSchema,
    reply: estimateReplySchema,
    handle: (ctx, { body }) => estimateLoad(ctx, body),
  }),
];
