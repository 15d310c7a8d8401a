import { undoneSchema } from '@/lib/core/schemas/curation';
import { undoChanges } from '@/lib/memory/curate/undo-changes';
import { route } from '../route';

export const curationRoutes = [
  route({
    name: 'undoChanges',
    method: 'post',
    path: '/changes/{id}/undo',
    summary: 'Take back a group of changes, leaving alone what has changed again since',
    reply: undoneSchema,
    handle: (ctx, { id }) => undoChanges(ctx, id),
  }),
];
