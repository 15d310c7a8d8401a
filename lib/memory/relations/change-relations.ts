import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { findScopeById } from '@/lib/agents/find-scopes';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { invalidRequest, notFound, type DormouseError } from '@/lib/core/errors';
import type { Undoable } from '@/lib/core/schemas/graph';
import type {
  NewRelation,
  Relation,
  RelationEdit,
  RelationState,
} from '@/lib/core/schemas/relation';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { undoableEdit } from '../graph/undoable-edit';
import { findScopeOfMemory } from '../load-memories';
import { openRow, type Stored } from '../stored';
import { commitChanges } from '../write/commit-changes';
import { checkVersion, draftChange, draftNew, type DraftOf } from '../write/drafts';
import { showRelations } from './show-relations';

type RelationDraft = DraftOf<'relation'>;

/** Relates two memories. Relating them again in the same way updates that relation. */
export async function addRelation(
  ctx: Context,
  agent: string,
  input: NewRelation,
): Promise<Undoable<Relation>> {
  permitAddress(ctx.caller, 'writer', { agent });
  const scope = await scopeOfPair(ctx, agent, input);
  return commitRelation(ctx, scope, async (db) => [
    await draftRelating(ctx, db, { ...input, status: 'active', corrected: true }),
  ]);
}

/** A new type makes a new relation and trashes the old one, so that sleep does not draw it again. */
export async function editRelation(
  ctx: Context,
  id: string,
  edit: RelationEdit,
): Promise<Undoable<Relation>> {
  const { version, ...fields } = edit;
  return changeRelation(ctx, id, async (relation, db) => {
    checkVersion(relation, version);
    const after = { ...relation.state, ...fields, corrected: true };
    if (after.type === relation.state.type) return [draftChange('relation', relation, after)];
    return [await draftRelating(ctx, db, after), draftTrashing(relation)];
  });
}

export function trashRelation(ctx: Context, id: string): Promise<Undoable<Relation>> {
  return changeRelation(ctx, id, (relation) => Promise.resolve([draftTrashing(relation)]));
}

function draftTrashing(relation: Stored<RelationState>): RelationDraft {
  return draftChange('relation', relation, { status: 'trashed', corrected: true });
}

async function draftRelating(
  ctx: Context,
  db: Queries,
  state: RelationState,
): Promise<RelationDraft> {
  const where = { sourceId: state.source, targetId: state.target, type: state.type };
  const known = await findRelation(ctx, db, where);
  return known ? draftChange('relation', known, state) : draftNew('relation', state);
}

async function findRelation(
  ctx: Context,
  db: Queries,
  where: Prisma.RelationWhereInput,
): Promise<(Stored<RelationState> & { scopeId: number }) | null> {
  const row = await db.relation.findFirst({ where });
  return row && openRow<RelationState, typeof row>(ctx.codec, row);
}

/** The user's scope when one end is a user's. A relation never joins two users or two agents. */
async function scopeOfPair(
  ctx: Context,
  agent: string,
  { source, target }: NewRelation,
): Promise<Scope> {
  const refuse = (why: string): DormouseError => invalidRequest(why);
  if (source === target) throw refuse('target: must differ from source.');
  const from = await findScopeOfMemory(ctx, source);
  const to = await findScopeOfMemory(ctx, target);
  if (from.agent.id !== agent) throw refuse('source: belongs to another agent.');
  if (to.agent.id !== agent) throw refuse('target: belongs to another agent.');
  if (from.user !== null && to.user !== null && from.user !== to.user) {
    throw refuse('target: belongs to another user than source, and a relation never joins two.');
  }
  return from.user === null ? to : from;
}

async function changeRelation(
  ctx: Context,
  id: string,
  change: (
    relation: Stored<RelationState>,
    db: Queries,
  ) => Promise<[RelationDraft, ...RelationDraft[]]>,
): Promise<Undoable<Relation>> {
  const found = await findRelation(ctx, ctx.db, { id });
  const scope = found && (await findScopeById(ctx, found.scopeId));
  if (!scope) throw notFound('relation', id);
  return commitRelation(ctx, scope, async (db) => {
    const relation = await findRelation(ctx, db, { id });
    if (!relation) throw notFound('relation', id);
    return change(relation, db);
  });
}

/** Answers with the relation of the first draft. */
async function commitRelation(
  ctx: Context,
  found: Scope,
  plan: (db: Queries) => Promise<[RelationDraft, ...RelationDraft[]]>,
): Promise<Undoable<Relation>> {
  const scope = await openFoundScope(ctx, found);
  return undoableEdit(ctx, async (occasion) => {
    const { result: id } = await commitChanges(ctx, scope, occasion, async (db) => {
      const drafts = await plan(db);
      return { drafts, result: drafts[0].id };
    });
    const [relation] = await showRelations(ctx, { where: { id } });
    if (!relation) throw notFound('relation', id);
    return relation;
  });
}
