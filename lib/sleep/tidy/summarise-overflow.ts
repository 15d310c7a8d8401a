import { NIL as NIL_UUID } from 'uuid';
import { DAY_MS } from '@/lib/core/durations';
import { shorten } from '@/lib/core/label';
import { newState, type StateFields } from '@/lib/core/memory-state';
import type { Queries } from '@/lib/db/client';
import { draftNew } from '@/lib/memory/write/drafts';
import type { Summary } from '@/lib/reasoning/tidying';
import { planTiers } from '@/lib/recall/tiers/arrange-tiers';
import { findUnchanged, readSources } from '../reading';
import { writeMark } from '../run/marks';
import type { Tidying } from './tidying';

const OLD_MS = 30 * DAY_MS;
const SCANNED_MEMORIES = 600;
const FEWEST_EPISODES = 10;
const MOST_EPISODES = 40;
const SUMMARIES_PER_SLEEP = 5;

const TITLE_CHARS = 80;
const SUMMARY_CHARS = 700;
/** Below what it stands for, in the tiers and in recall's near-ties, until it is used. */
const SUMMARY_STRENGTH = 0.5;
const SUMMARY_IMPORTANCE = 0.3;

interface Scanned {
  id: string;
  conversationKey: string | null;
  isOld: boolean;
  /** An episode that has been read, and that no concept or summary draws on. */
  isLoose: boolean;
}

export function boundedSummary({ title, text }: Summary): StateFields & { content: string } {
  const content = text.length > SUMMARY_CHARS ? shorten(text, SUMMARY_CHARS) : text;
  return { title: shorten(title, TITLE_CHARS) || 'Summary', content };
}

/** Gives old overflow episodes that nothing covers a note, going on from where the last sleep stopped. */
export async function summariseOverflow(tidying: Tidying): Promise<void> {
  const { ctx, scope, ledger } = tidying;
  const scanned = await scanOverflow(tidying);
  const young = scanned.findIndex(({ isOld, isLoose }) => isLoose && !isOld);
  const due = young === -1 ? scanned : scanned.slice(0, young);
  const groups = groupsOf(due.filter(({ isLoose }) => isLoose));
  for (const group of groups.slice(0, SUMMARIES_PER_SLEEP)) {
    if (!(await summarise(tidying, group))) return;
  }
  // Too few in a whole scan would never make a summary, and would keep the next scan from moving on.
  if (groups.length === 0 && due.length === SCANNED_MEMORIES && !ledger.previewed) {
    await writeMark(ctx.db, scope, { summarisedId: due.at(-1)?.id });
  }
}

/** The overflow as this sleep's Arrange will leave it, the oldest first. */
async function scanOverflow({ ctx, scope, mark }: Tidying): Promise<Scanned[]> {
  const after = mark.summarisedId ?? NIL_UUID;
  const sinking = (await planTiers(ctx, scope))
    .flatMap(({ id, to }) => (to === 'overflow' && id > after ? id : []))
    .sort()
    .slice(0, SCANNED_MEMORIES);
  const oldBefore = new Date(ctx.now().getTime() - OLD_MS);
  return ctx.db.$queryRaw<Scanned[]>`
    SELECT id, "conversationKey", least(at, "createdAt") < ${oldBefore} AS "isOld",
      (kind = 'episode' AND learned AND role IS DISTINCT FROM 'system' AND "expiresAt" IS NULL AND NOT EXISTS (
        SELECT FROM "Source" s WHERE s."sourceId" = m.id
          AND (SELECT kind FROM "Memory" WHERE id = s."memoryId") <> 'fact'
      )) IS TRUE AS "isLoose"
    FROM "Memory" m WHERE id = ANY(${sinking}::uuid[] || ARRAY(
      SELECT id FROM "Memory"
      WHERE "scopeId" = ${scope.id} AND status = 'active' AND tier = 'overflow' AND id > ${after}::uuid
      ORDER BY id LIMIT ${SCANNED_MEMORIES}
    )) ORDER BY id LIMIT ${SCANNED_MEMORIES}`;
}

/** A group ends with its conversation once it is large enough. A short last one waits for more. */
function groupsOf(episodes: Scanned[]): string[][] {
  const groups: Scanned[][] = [];
  for (const episode of episodes) {
    const group = groups.at(-1) ?? [];
    const goesOn = group.at(-1)?.conversationKey === episode.conversationKey;
    const hasRoom = group.length < (goesOn ? MOST_EPISODES : FEWEST_EPISODES);
    if (group.length > 0 && hasRoom) group.push(episode);
    else groups.push([episode]);
  }
  return groups
    .filter(({ length }) => length >= FEWEST_EPISODES)
    .map((group) => group.map(({ id }) => id));
}

/** False when one of the episodes changed meanwhile, which leaves the group for the next sleep. */
async function summarise(tidying: Tidying, ids: string[]): Promise<boolean> {
  const { ctx, scope, ledger, signal, mark } = tidying;
  signal.throwIfAborted();
  const episodes = await readSources(ctx, scope, ids);
  const last = episodes.at(-1);
  if (!last) return false;
  const summary = await ctx.reasoner.summariseOverflow(episodes, signal);
  const fields = {
    at: last.at,
    sources: episodes.map(({ id }) => id),
    importance: SUMMARY_IMPORTANCE,
  };
  const isStored = await ledger.commit(
    scope,
    async (db) => {
      if ((await findUnchanged(db, episodes)).size < episodes.length)
        return { drafts: [], result: false };
      const summaryRevision = mark.summaryRevision === null && summary ? scope.revision : undefined;
      const moveOn = (tx: Queries): Promise<void> =>
        writeMark(tx, scope, { summarisedId: ids.at(-1), summaryRevision });
      if (!summary) return { drafts: [], result: true, alongside: moveOn };
      const state = newState(
        'note',
        { ...boundedSummary(summary), ...fields, reasoner: ctx.reasoner.kind },
        ctx.now(),
      );
      const reason = `${episodes.length} old messages in the overflow belong to no concept.`;
      const draft = { ...draftNew('memory', state, reason), trace: { strength: SUMMARY_STRENGTH } };
      const alongside = async (tx: Queries): Promise<void> => {
        // It repeats its sources, so Learn must not take it for more evidence.
        await tx.memory.updateMany({ where: { id: draft.id }, data: { learned: null } });
        await moveOn(tx);
      };
      return { drafts: [draft], result: true, alongside };
    },
    'summarised',
  );
  return isStored ?? false;
}
