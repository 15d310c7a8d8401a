import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import {
  graphQuerySchema,
  graphSchema,
  heatmapQuerySchema,
  heatmapSchema,
} from '@/lib/core/schemas/graph';
import { newRelationSchema, relationEditSchema, relationSchema } from '@/lib/core/schemas/relation';
import { getGraph } from '@/lib/memory/browse/get-graph';
import { getHeatmap } from '@/lib/memory/browse/get-heatmap';
import { addRelation, editRelation, trashRelation } from '@/lib/memory/relations/change-relations';
import { listRelations } from '@/lib/memory/relations/list-relations';
import { route } from '../route';

export const graphRoutes = [
  route({
    name: 'getGraph',
    method: 'get',
    path: '/agents/{agent}/graph',
    summary: 'Read concepts, topics and relations as a graph',
    query: graphQuerySchema,
    reply: graphSchema,
    handle: (ctx, { agent, query }) => getGraph(ctx, agent, query),
  }),
  route({
    name: 'getHeatmap',
    method: 'get',
    path: '/agents/{agent}/heatmap',
    summary: 'Read the strength of concepts by perspective',
    query: heatmapQuerySchema,
    reply: heatmapSchema,
    handle: (ctx, { agent, query }) => getHeatmap(ctx, agent, query),
  }),
  route({
    name: 'listRelations',
    method: 'get',
    path: '/memories/{id}/relations',
    summary: "List a memory's relations, in both directions",
    query: pageQuerySchema,
    reply: pageSchema(relationSchema),
    handle: (ctx, { id, query }) => listRelations(ctx, id, query),
  }),
  route({
    name: 'addRelation',
    method: 'post',
    path: '/agents/{agent}/relations',
    summary: 'Relate two memories',
    body: newRelationSchema,
    reply: relationSchema,
    handle: (ctx, { agent, body }) => addRelation(ctx, agent, body),
  }),
  route({
    name: 'editRelation',
    method: 'patch',
    path: '/relations/{id}',
    summary: 'Change a relation; a new type gives it a new id',
    body: relationEditSchema,
    reply: relationSchema,
    handle: (ctx, { id, body }) => editRelation(ctx, id, body),
  }),
  route({
    name: 'trashRelation',
    method: 'delete',
    path: '/relations/{id}',
    summary: 'Remove a relation; adding it again brings it back',
    reply: relationSchema,
    handle: (ctx, { id }) => trashRelation(ctx, id),
  }),
];
