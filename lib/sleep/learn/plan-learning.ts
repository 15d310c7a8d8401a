// Reasoning proposes, memory decides: this folder's plan-*.ts check every proposal, whoever made it.
import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import type { Plan } from '@/lib/memory/write/commit-changes';
import type { Draft } from '@/lib/memory/write/drafts';
import type { Proposals } from '@/lib/reasoning/consolidation';
import { findUnchanged, type Reading } from '../reading';
import { readKnowledge, readRelations, type Knowledge } from './knowledge';
import { findSubject, planConcepts } from './plan-concepts';
import { planRelations } from './plan-relations';

/** A batch's proposals, and the state of memory that they were made from. */
export interface Lesson {
  proposals: Proposals;
  fresh: Reading[];
  /** All that was read: the batch, earlier evidence, and the sources of concepts. */
  read: Map<string, Reading>;
  /** The ids that a proposal may add to a concept's sources. */
  citable: Set<string>;
  shown: Knowledge;
  pending: Draft[];
  room: number;
}

export interface Learned {
  created: number;
  /** Evidence that someone changed while it was being reasoned about. */
  outdated: Set<string>;
}

export async function planLearning(
  ctx: ReasoningContext,
  db: Queries,
  scope: Scope,
  lesson: Lesson,
): Promise<Plan<Learned>> {
  const { proposals, fresh, read, shown, pending } = lesson;
  const unchanged = await findUnchanged(db, [...read.values()]);
  const outdated = new Set([...read.keys()].filter((id) => !unchanged.has(id)));
  const ends = proposals.relations.flatMap(({ source, target }) => [source, target]);
  const named = new Set([
    ...proposals.concepts.map((each) => findSubject(shown, each)?.id),
    ...ends,
  ]);
  const present = await readKnowledge(ctx, db, scope, {
    ids: shown.concepts.map(({ id }) => id).filter((id) => named.has(id)),
    themes: proposals.concepts.map(({ theme }) => theme),
    pending,
  });
  const decided = planConcepts({
    ...lesson,
    scope,
    present,
    outdated,
    reasoner: ctx.reasoner.kind,
  });
  const ids = [...decided.linkable.values()];
  const relations = await readRelations(ctx, db, scope, { ids, pending });
  const links = planRelations(proposals.relations, decided.linkable, relations);

  const learned = fresh.filter(({ id }) => !outdated.has(id) && !decided.postponed.has(id));
  return {
    drafts: [...decided.drafts, ...links],
    result: { created: decided.created, outdated },
    alongside: (tx) => tx.$executeRaw`
      UPDATE "Memory" SET learned = true WHERE id = ANY(${learned.map(({ id }) => id)}::uuid[])`,
  };
}
