// Reasoning proposes, memory decides: this folder's plan-*.ts check every proposal, whoever made it.
import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import { raiseReviews } from '@/lib/memory/raise-review';
import { readErasedThemes } from '@/lib/memory/tombstones';
import type { Plan } from '@/lib/memory/write/commit-changes';
import type { DraftOf } from '@/lib/memory/write/drafts';
import { planProcedures } from '../procedures/plan-procedures';
import { findUnchanged } from '../reading';
import { readKnowledge, readRelations } from './knowledge';
import type { Lesson } from './lesson';
import { findSubject, labelThemeOf } from './find-subject';
import { planConcepts } from './plan-concepts';
import { doubtsIn, lowerConfidence, readContradictions } from './plan-contradictions';
import { planRelations } from './plan-relations';
import { planRetirements } from './plan-retirements';

export interface Learned {
  created: number;
  /** Evidence that someone changed while it was being reasoned about, or that is now archived. */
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
  const named = new Set([
    ...proposals.concepts.flatMap((each) => [findSubject(shown, each)?.id, ...each.sources]),
    ...proposals.relations.flatMap(({ source, target }) => [source, target]),
  ]);
  const present = await readKnowledge(ctx, db, scope, {
    ids: shown.concepts.map(({ id }) => id).filter((id) => named.has(id)),
    themes: proposals.concepts.map(({ theme }) => theme),
    pending,
  });
  const themes = proposals.concepts.flatMap((each) => [each.theme, ...labelThemeOf(each)]);
  const erased = await readErasedThemes(ctx, db, scope, ['concept', 'schema'], themes);
  const reasoner = ctx.reasoner.kind;
  const decided = planConcepts({ ...lesson, scope, present, outdated, erased, reasoner });
  const links = await planLinks(ctx, db, scope, lesson, decided.linkable, outdated);
  const doubts = doubtsIn(links);
  const drafts = [
    ...(await lowerConfidence(ctx, db, scope, decided, doubts)),
    ...(await planProcedures(ctx, db, scope, lesson, outdated)),
    ...links,
  ];
  const retirements = await planRetirements(ctx, db, scope, lesson, drafts);

  const learned = fresh.filter(({ id }) => !outdated.has(id) && !decided.postponed.has(id));
  return {
    drafts: [...drafts, ...retirements],
    result: {
      created: decided.created,
      outdated: new Set([...outdated, ...retirements.map(({ id }) => id)]),
    },
    async alongside(tx) {
      await raiseReviews(ctx, tx, scope, doubts);
      await tx.$executeRaw`
        UPDATE "Memory" SET learned = true WHERE id = ANY(${learned.map(({ id }) => id)}::uuid[])`;
    },
  };
}

/** Relations join concepts and schemas. A contradiction may also have a fact at either end. */
async function planLinks(
  ctx: ReasoningContext,
  db: Queries,
  scope: Scope,
  { proposals, fresh, read, citable, pending }: Lesson,
  concepts: ReadonlyMap<string, string>,
  outdated: ReadonlySet<string>,
): Promise<DraftOf<'relation'>[]> {
  const isFact = (id: string): boolean =>
    read.get(id)?.kind === 'fact' && citable.has(id) && !outdated.has(id);
  const resolve = (id: string): string | undefined => (isFact(id) ? id : concepts.get(id));
  const contradictions = await readContradictions(
    db,
    proposals.relations.filter(({ type }) => type === 'contradicts'),
    resolve,
    fresh.map(({ id }) => id).filter(isFact),
  );
  const others = proposals.relations.filter(
    ({ type, source, target }) => type !== 'contradicts' && !isFact(source) && !isFact(target),
  );
  const all = [...contradictions, ...others];
  const ends = all.flatMap(({ source, target }) => [source, target]);
  const linkable = new Map([...concepts, ...ends.filter(isFact).map((id) => [id, id] as const)]);
  const ids = [...new Set(ends.flatMap((id) => linkable.get(id) ?? []))];
  return planRelations(all, linkable, await readRelations(ctx, db, scope, { ids, pending }));
}
