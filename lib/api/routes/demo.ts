import { demoRequestSchema, demoSchema } from '@/lib/core/schemas/demo';
import { getDemo } from '@/lib/demo/get-demo';
import { removeDemo, requestDemo } from '@/lib/demo/request-demo';
import { route } from '../route';

export const demoRoutes = [
  route({
    name: 'getDemo',
    method: 'get',
    path: '/demo',
    summary: 'Whether the demo is loaded, how far it is, and its agents',
    reply: demoSchema,
    handle: getDemo,
  }),
  route({
    name: 'loadDemo',
    method: 'post',
    path: '/demo',
    summary: 'Load the demo, or load it afresh',
    body: demoRequestSchema,
    reply: demoSchema,
    isPending: ({ status }) => status === 'loading',
    handle: (ctx, { body }) => requestDemo(ctx, body),
  }),
  route({
    name: 'removeDemo',
    method: 'delete',
    path: '/demo',
    summary: "Remove the demo's agents and runs",
    reply: demoSchema,
    handle: removeDemo,
  }),
];
