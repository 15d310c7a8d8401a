import { z } from 'zod';
import { invalidRequest } from '@/lib/core/errors';
import { idSchema } from '@/lib/core/schemas/common';
import { memoryEditSchema } from '@/lib/core/schemas/memory-requests';
import { MCP_LIMITS } from '../limits';
import { linesOf, quoteMemories, tellMasked } from '../reply-text';
import { tool } from '../tool';

const QUOTED_TOKENS = MCP_LIMITS.replyTokens / 2;

const id = idSchema.describe("The memory's id, from `recall` or `remember`.");
const field = memoryEditSchema.shape;

export const update = tool({
  name: 'update',
  title: 'Correct a memory',
  description:
    'Correct a memory that is wrong, or pin or tag it. Only the given fields change, and the earlier version stays in its history. If it was right and things have since changed, `remember` the new fact instead.',
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  scoped: false,
  input: z.strictObject({
    id,
    content: field.content.describe('Replaces its whole text.'),
    value: field.value.describe('Of a fact.'),
    label: field.label.describe('Of a concept.'),
    conditions: field.conditions.describe('Of a concept.'),
    exceptions: field.exceptions.describe('Of a concept.'),
    trigger: field.trigger.describe('Of a procedure.'),
    steps: field.steps.describe('Of a procedure: all of them.'),
    tags: field.tags,
    pinned: field.pinned,
    importance: field.importance,
    reason: field.reason,
  }),
  async run({ id, reason, ...fields }, { call }) {
    if (Object.keys(fields).length === 0) {
      throw invalidRequest('Give a field to change, such as content.');
    }
    const memory = await call('editMemory', { id, body: { ...fields, reason } });
    return linesOf(
      `Updated. It is now at version ${memory.version}:`,
      quoteMemories([memory], QUOTED_TOKENS),
      tellMasked([memory]),
    );
  },
});

export const forget = tool({
  name: 'forget',
  title: 'Forget a memory',
  description:
    'Move a memory to the trash, when the user asks or it was never true. A fact takes along the messages that it came from. Find the id with `recall`, and recall again to see that nothing else says it. A person can restore it in the dashboard, or erase it for good.',
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  scoped: false,
  input: z.strictObject({ id }),
  async run({ id }, { call }) {
    // A concept can rest on hundreds of messages, which say much else.
    const { kind } = await call('getMemory', { id });
    const memory = await call('trashMemory', { id, query: { sources: String(kind === 'fact') } });
    const along = kind === 'fact' && memory.sources.length > 0;
    return linesOf(
      `Moved to the trash${along ? ', with any messages that it came from' : ''}:`,
      quoteMemories([memory], QUOTED_TOKENS),
    );
  },
});
