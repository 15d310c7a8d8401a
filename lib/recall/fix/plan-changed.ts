import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { sentenceWithValue } from '@/lib/core/facts/with-value';
import { identityOf, newState } from '@/lib/core/memory-state';
import type { Fix } from '@/lib/core/schemas/curation';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import { idsOf, loadSourceMessages } from '@/lib/memory/curate/lineage';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import { tombstoneKeysOf } from '@/lib/memory/tombstones';
import { draftChange, draftNew, type MemoryDraft } from '@/lib/memory/write/drafts';
import { columnsOf } from '@/lib/memory/write/memory-columns';
import type { Remedy } from './remedy';

/** Allows for a caller whose clock runs ahead. */
const AHEAD_MS = 5 * 60_000;

/** The fact held until a time. It stays as history, and so do its messages, marked outdated. */
export async function planChanged(
  ctx: Context,
  db: Queries,
  scope: Scope,
  fact: StoredMemory,
  fix: Fix,
): Promise<Remedy> {
  const at = fix.at ?? ctx.now().toISOString();
  checkChange(fact.state, at, ctx.now());
  const state = successorOf(fact.state, fix, at);
  const successor = state && (await draftSuccessor(ctx, db, scope, state));
  const ended = draftChange(
    'memory',
    fact,
    { status: 'superseded', validTo: at, ...(successor && { supersededBy: successor.id }) },
    successor ? 'A person said that it has changed.' : 'A person said that it has ended.',
  );
  const messages = await loadSourceMessages(ctx, db, scope, [fact.id]);
  return {
    drafts: successor ? [ended, successor] : [ended],
    withdrawn: [fact.id, ...idsOf(messages)],
    marks: [fact, ...messages].flatMap(({ id, state: said }) =>
      tombstoneKeysOf(ctx.codec, said).map((key) => ({ key, at: ctx.now(), memoryId: id })),
    ),
    successor: successor?.id ?? null,
    fates: {
      superseded: [fact],
      created: successor ? [{ id: successor.id, state: successor.after }] : [],
      outdated: messages.filter(({ status }) => status !== 'trashed'),
    },
  };
}

function checkChange({ kind, status, validFrom }: MemoryState, at: string, now: Date): void {
  if (kind !== 'fact') {
    throw invalidRequest('verdict: only a fact can change on a date.');
  }
  if (status === 'superseded') {
    throw new DormouseError('conflict', 'This fact has been superseded already.');
  }
  if (Date.parse(at) > now.getTime() + AHEAD_MS) {
    throw invalidRequest('at: must not be in the future.');
  }
  if (validFrom && Date.parse(at) < Date.parse(validFrom)) {
    const day = validFrom.slice(0, 10);
    throw invalidRequest(`at: must not be before the fact began, on ${day}.`);
  }
}

function successorOf(old: MemoryState, fix: Fix, at: string): MemoryState | null {
  const { value = null } = fix;
  if (value === null && fix.content === undefined) return null;
  const content = fix.content ?? sentenceWithValue(old, value ?? '');
  if (content === null) {
    throw invalidRequest(
      'content: is needed, because the old sentence does not spell out its value.',
    );
  }
  const { subject, attribute, tags, pinned, importance } = old;
  const fields = { subject, attribute, value, content, tags, pinned, importance };
  const state = newState('fact', { ...fields, at, validFrom: at, corrected: true }, new Date(at));
  if (identityOf(state) === identityOf(old)) {
    throw invalidRequest('content: says the same as the old fact.');
  }
  return state;
}

/** When the new value is known already, that fact succeeds it. */
async function draftSuccessor(
  ctx: Context,
  db: Queries,
  scope: Scope,
  state: MemoryState,
): Promise<MemoryDraft> {
  const { identityKey } = columnsOf(ctx.codec, state);
  const row = await db.memory.findFirst({
    where: { scopeId: scope.id, identityKey, status: 'active' },
  });
  return row
    ? draftChange('memory', openMemory(ctx.codec, row), {})
    : draftNew('memory', state, 'A person gave it in place of an earlier value.');
}
