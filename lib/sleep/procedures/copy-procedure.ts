import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@/lib/access/context';
import { permitChange, permitRole } from '@/lib/access/permit';
import { openScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { identityOfTheme, newState } from '@/lib/core/memory-state';
import type { Memory } from '@/lib/core/schemas/memory';
import type { ProcedureCopy } from '@/lib/core/schemas/procedure';
import { themeOfProcedure } from '@/lib/core/theme';
import { linkCopy } from '@/lib/memory/curate/link-copy';
import { findScopeOfMemory, loadMemory, showMemory } from '@/lib/memory/load-memories';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftNew } from '@/lib/memory/write/drafts';
import { awaitsRebuild } from '@/lib/recall/choose-results';
import { SUPPORTING } from '../reading';

/**
 * Hands a procedure's steps and record to another agent, without its sources. One that the agent
 * already has, step for step, is returned as it is.
 */
export async function copyProcedure(ctx: Context, id: string, to: ProcedureCopy): Promise<Memory> {
  permitRole(ctx.caller, 'curator');
  const from = await findScopeOfMemory(ctx, id);
  const original = await loadMemory(ctx, ctx.db, from, id);
  const address = { agent: to.agent, user: to.user ?? null };
  permitChange(ctx.caller, 'curator', address);
  checkHandover(original, from, to);

  const { content, trigger, steps, tags, expiresAt } = original.state;
  const theme = themeOfProcedure(original.state);
  const fields = { content, trigger, steps, tags, expiresAt, theme };
  const identityKey = ctx.codec.key(identityOfTheme('procedure', theme));
  const scope = await openScope(ctx, address);
  const { result } = await commitChanges(ctx, scope, { cause: 'edit' }, async (db) => {
    const where = { scopeId: scope.id, identityKey, status: { in: SUPPORTING } };
    const same = (await db.memory.findMany({ where }))
      .map((row) => openMemory(ctx.codec, row))
      .find(({ state }) => isDeepStrictEqual([state.content, state.steps], [content, steps]));
    if (same) return { drafts: [], result: same.id };
    const reason = `Handed over from the agent ${from.agent.id}.`;
    const draft = draftNew('memory', newState('procedure', fields, ctx.now()), reason);
    const { successes, failures } = original;
    return {
      drafts: [{ ...draft, successes, failures }],
      result: draft.id,
      alongside: linkCopy(original, draft.id),
    };
  });
  return showMemory(ctx, scope, result);
}

function checkHandover(original: StoredMemory, from: Scope, to: ProcedureCopy): void {
  const { kind, status } = original;
  if (kind !== 'procedure') {
    const why = `Only a procedure can be handed over, and this memory's kind is ${kind}.`;
    throw invalidRequest(why);
  }
  if (to.agent === from.agent.id) {
    throw invalidRequest('agent: this procedure is already theirs.');
  }
  if (from.user !== null && to.user !== from.user) {
    const why = `user: this procedure was learned from ${JSON.stringify(from.user)}, and can only be handed over for that user.`;
    throw invalidRequest(why);
  }
  if (!SUPPORTING.includes(status)) {
    throw new DormouseError(
      'conflict',
      `This procedure is ${status}, so it cannot be handed over.`,
    );
  }
  if (awaitsRebuild(original)) {
    const why = 'This procedure is being rebuilt after a change to its sources. Try again shortly.';
    throw new DormouseError('conflict', why);
  }
}
