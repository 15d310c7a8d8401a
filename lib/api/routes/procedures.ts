import { memorySchema } from '@/lib/core/schemas/memory';
import { procedureCopySchema } from '@/lib/core/schemas/procedure';
import { copyProcedure } from '@/lib/sleep/procedures/copy-procedure';
import { route } from '../route';

export const procedureRoutes = [
  route({
    name: 'copyProcedure',
    method: 'post',
    path: '/memories/{id}/copies',
    summary: 'Hand a procedure to another agent, with its record and without its sources',
    body: procedureCopySchema,
    reply: memorySchema,
    handle: (ctx, { id, body }) => copyProcedure(ctx, id, body),
  }),
];
