import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@/lib/access/context';
import { openScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { invalidRequest } from '@/lib/core/errors';
import { describeAttribute } from '@/lib/core/facts/attributes';
import { newState, withFields, type StateFields } from '@/lib/core/memory-state';
import type { Memory, MemoryState } from '@/lib/core/schemas/memory';
import type { NewMemory } from '@/lib/core/schemas/memory-requests';
import type { Queries } from '@/lib/db/client';
import { checkDraft } from './check-state';
import { nextPosition } from './conversation';
import { draftsOf, isCurrent, openFactBook } from './facts/fact-book';
import { parseFact } from './facts/parse-fact';
import { lookupFor, placeFact } from './facts/place-fact';
import { showMemory } from './load-memories';
import { draftRevival } from './revive';
import { openMemory, type StoredMemory } from './stored';
import { commitChanges, type Plan } from './write/commit-changes';
import { draftChange, draftNew, type MemoryDraft } from './write/drafts';
import { columnsOf } from './write/memory-columns';

const KIND_OF_FIELD = {
  conversation: 'episode',
  successes: 'procedure',
  failures: 'procedure',
} as const;

/** Stores a memory of any kind. A repeat adds its tags and sources to the memory that it repeats. */
export async function addMemory(ctx: Context, agent: string, input: NewMemory): Promise<Memory> {
  const { kind, user, successes, failures, ...fields } = input;
  for (const field of ['conversation', 'successes', 'failures'] as const) {
    if (input[field] === undefined || kind === KIND_OF_FIELD[field]) continue;
    throw invalidRequest(`${field}: the kind ${kind} has no such field.`);
  }
  // A fact that has held since some time is, for `asOf`, as old as that.
  const since =
    fields.validFrom && new Date(fields.validFrom) < ctx.now() ? fields.validFrom : undefined;
  const given = newState(kind, { ...fields, at: fields.at ?? since }, ctx.now());
  const scope = await openScope(ctx, { agent, user });
  const isSentence = kind === 'fact' && !given.subject && !given.attribute && !given.value;
  const state = isSentence ? { ...given, ...(await parseFact(scope, given)) } : given;
  const { result: id } = await commitChanges(ctx, scope, { cause: 'edit' }, async (db) => {
    const repeated = await findRepeated(ctx, db, scope, state, fields);
    const draft = repeated
      ? draftRepeat(repeated, state)
      : { ...draftNew('memory', await positioned(ctx, db, scope, state)), successes, failures };
    await checkDraft(ctx, db, scope, draft);
    // What was only read out of a caller's sentence is too unsure to take another fact's place.
    const replacing = !repeated && !isSentence && (await planReplacing(ctx, db, scope, state));
    return replacing || { drafts: [draft], result: draft.id };
  });
  return showMemory(ctx, scope, id);
}

/** For a fact that is a new value of a one-valued attribute, or denies a known one. */
async function planReplacing(
  ctx: Context,
  db: Queries,
  scope: Scope,
  state: MemoryState,
): Promise<Plan<string> | null> {
  if (!state.subject || !state.attribute || !state.value) return null;
  const said = { state, oneValued: describeAttribute(state.attribute)?.oneValued ?? false };
  const book = await openFactBook(ctx, db, scope, lookupFor(ctx.codec, [said]));
  const { page, isRepeat } = placeFact(book, said);
  // A current fact with other words or fields is no repeat of a caller's, since merging would lose them.
  return isRepeat && isCurrent(page) ? null : { drafts: draftsOf(book), result: page.id };
}

/**
 * The memory with the same ref, or without a ref one that says the same. It only counts when it
 * agrees with every other field that was given, so that merging loses nothing.
 */
async function findRepeated(
  ctx: Context,
  db: Queries,
  scope: Scope,
  state: MemoryState,
  given: StateFields,
): Promise<StoredMemory | undefined> {
  const { refKey, identityKey } = columnsOf(ctx.codec, state);
  if (refKey === null && identityKey === null) return undefined;
  const rows = await db.memory.findMany({
    where: {
      scopeId: scope.id,
      ...(refKey ? { refKey } : { identityKey, status: { in: ['active', 'archived'] } }),
    },
    orderBy: { id: 'desc' },
    take: 100,
  });
  const mergeable = ['at', 'tags', 'sources', ...(refKey ? [] : ['content'])];
  const compared = (Object.keys(given) as (keyof MemoryState)[]).filter(
    (f) => !mergeable.includes(f),
  );
  return rows
    .map((row) => openMemory(ctx.codec, row))
    .filter((memory) => memory.kind === state.kind)
    .find((memory) =>
      compared.every((field) => isDeepStrictEqual(memory.state[field], state[field])),
    );
}

function draftRepeat(repeated: StoredMemory, repeat: MemoryState): MemoryDraft {
  const merged = withFields(repeated.state, {
    tags: [...repeated.state.tags, ...repeat.tags],
    sources: [...repeated.state.sources, ...repeat.sources],
  });
  const reason = 'It was said again.';
  // The same ref is the same event sent twice, not a new mention.
  return repeated.status === 'archived' && repeat.ref === null
    ? draftRevival(repeated, merged, reason)
    : draftChange('memory', repeated, merged, reason);
}

async function positioned(
  ctx: Context,
  db: Queries,
  scope: Scope,
  state: MemoryState,
): Promise<MemoryState> {
  if (state.conversation === undefined) return state;
  return { ...state, position: await nextPosition(ctx, db, scope, state.conversation) };
}
