import type { Context } from '@/lib/access/context';
import { permitChange } from '@/lib/access/permit';
import { addressOf } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import type { Deleted } from '@/lib/core/schemas/curation';
import type { MemoryDeletion } from '@/lib/core/schemas/memory-requests';
import { ERASED, givesAway } from '@/lib/core/text/secret';
import type { Queries } from '@/lib/db/client';
import { effectsOf } from '@/lib/memory/curate/effects';
import { idsOf } from '@/lib/memory/curate/lineage';
import { findScopeOfMemory, loadMemory } from '@/lib/memory/load-memories';
import { toMemory, type StoredMemory } from '@/lib/memory/stored';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import {
  hasReturned,
  readRecallsOf,
  redactRecalls,
  type RecordedRecall,
} from '@/lib/recall/log/redact-recalls';
import { flushRecalls } from '@/lib/recall/recall-log';
import { findPredecessors } from '@/lib/recall/succession';
import { allOf, findDoomed, type Doomed } from './find-doomed';
import { readWording } from './find-secret';
import { planErasure, type ErasurePlan, type Survey } from './plan-erasure';
import { findFollowersIn, surveyScopes } from './survey-scopes';
import { wipe } from './wipe';

const LISTED_WORDS = 20;
const SLICE_RECALLS = 100;
/** Another process may write a recall this long after it was asked. */
const RECALL_LAG_MS = 10_000;

/**
 * Removes a memory for good, with every trace of it. Its own scope goes last and in one transaction,
 * so an erase that is cut short leaves the memory there, and can be asked for again.
 */
export async function eraseMemory(
  ctx: Context,
  id: string,
  { preview = false, sources: withSources = true }: MemoryDeletion,
): Promise<Deleted> {
  const home = await findScopeOfMemory(ctx, id);
  permitChange(ctx.caller, 'curator', addressOf(home));
  const lateSince = new Date(ctx.now().getTime() - RECALL_LAG_MS);
  const predecessors = await findPredecessors(ctx, home);
  const memory = await loadMemory(ctx, ctx.db, home, id);
  const doom = async (db: Queries): Promise<Doomed> =>
    findDoomed(ctx, db, home, await loadMemory(ctx, db, home, id), { withSources, predecessors });
  const doomed = await doom(ctx.db);
  const gone = new Set(idsOf(allOf(doomed)));

  await flushRecalls(ctx);
  const recorded = await readRecallsOf(ctx, ctx.db, home);
  const returned = recorded.filter((recall) => hasReturned(recall, gone));
  // Chat adds the message before to a follow-up's query.
  const wasAsked = (message: string): boolean =>
    returned.some(({ body }) => `${body.request.query}\n`.startsWith(`${message}\n`));
  const wording = await readWording(ctx, home, doomed);
  const inquiry = { home, doomed, wording, predecessors, wasAsked, withHistory: !preview };
  const surveys = await surveyScopes(ctx, inquiry);
  const { secret } = surveys.home;
  const said = new Set(allOf(doomed).map(({ state }) => state.content));
  const betrays = (recall: RecordedRecall): boolean => {
    const { query } = recall.body.request;
    return (
      query !== ERASED && (hasReturned(recall, gone) || said.has(query) || givesAway(secret, query))
    );
  };
  const recalls = recorded.filter(betrays);
  const versions = await ctx.db.change.count({ where: { entityId: { in: [...gone] } } });

  for (const slice of preview ? [] : chunksOf(recalls, SLICE_RECALLS)) {
    await redactRecalls(ctx, ctx.db, slice);
  }
  const plans: ErasurePlan[] = [];
  for (const survey of surveys.others) {
    const findAll = async (db: Queries): Promise<StoredMemory[]> => [
      ...allOf(doomed),
      ...(await findFollowersIn(ctx, db, survey.scope, doomed)),
    ];
    plans.push(await eraseIn(ctx, survey, preview, findAll));
  }
  const last = await eraseIn(
    ctx,
    surveys.home,
    preview,
    (db) => doom(db).then(allOf),
    async (tx) =>
      redactRecalls(ctx, tx, (await readRecallsOf(ctx, tx, home, lateSince)).filter(betrays)),
  );

  const effects = effectsOf(...[last, ...plans].map(({ fates }) => fates));
  const words = [...secret.rare]
    .slice(0, LISTED_WORDS)
    .flatMap((t) => wording.spellings.get(t) ?? []);
  return {
    ...toMemory(memory, home),
    erasure: { preview, effects, words, versions, recalls: recalls.length },
  };
}

async function eraseIn(
  ctx: Context,
  survey: Survey,
  preview: boolean,
  findAll: (db: Queries) => Promise<StoredMemory[]>,
  lastly?: (tx: Queries) => Promise<void>,
): Promise<ErasurePlan> {
  const { scope } = survey;
  const plan = async (db: Queries): Promise<ErasurePlan> =>
    planErasure(ctx, db, survey, await findAll(db));
  if (preview) return plan(ctx.db);
  const { result } = await commitChanges(ctx, scope, { cause: 'rebuild' }, async (db) => {
    const made = await plan(db);
    const isUntouched = made.erased.length + made.suspects.length + made.severed.length === 0;
    const alongside = async (tx: Queries): Promise<void> => {
      await wipe(ctx, tx, scope, made);
      await lastly?.(tx);
    };
    return { drafts: made.drafts, result: made, alongside: isUntouched ? undefined : alongside };
  });
  return result;
}
