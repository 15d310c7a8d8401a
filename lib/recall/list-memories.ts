import type { Context } from '@/lib/access/context';
import { findBrowsingScopes, findSubscribedScopes, type Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import { listMatches, readTyped } from '@/lib/core/ranking/browse';
import { scanCorpus } from '@/lib/core/ranking/shortlist';
import type { MemoryIdsQuery, Timeline, TimelineQuery } from '@/lib/core/schemas/browse';
import type { Page } from '@/lib/core/schemas/common';
import type { ListedMemory, MemoryFilter, MemoryQuery } from '@/lib/core/schemas/memory-requests';
import { findEntry, type Corpus } from '@/lib/core/search/corpus';
import type { Entry } from '@/lib/core/search/entry';
import type { ScopeIndex } from '@/lib/core/search/scope-index';
import { searchableText } from '@/lib/core/text/searchable';
import { wordsOf } from '@/lib/core/text/words';
import { countByTime } from '@/lib/memory/browse/count-by-time';
import { bearsOnSql, type Matching } from '@/lib/memory/browse/filter-memories';
import { pageIds, pageMemories } from '@/lib/memory/browse/page-memories';
import { loadMemories } from '@/lib/memory/load-memories';
import { embedQuery } from './cache/embedded-queries';
import { noteEpochs } from './cache/note-epochs';
import { indexOf } from './cache/scope-indexes';
import { maskQuery } from './mask-query';
import { rescore } from './rescore';

/** A search lists at most this many, the best. */
const MOST_MATCHES = 1_000;
/** Only these can be listed for their meaning alone. */
const RESCORED = 200;

export async function listMemories(
  ctx: Context,
  agent: string,
  query: MemoryQuery,
): Promise<Page<ListedMemory>> {
  return pageMemories(ctx, await findMatching(ctx, agent, query), query);
}

/** For a bulk change, which must not reach what comes to match while it runs. */
export async function listMemoryIds(
  ctx: Context,
  agent: string,
  query: MemoryIdsQuery,
): Promise<Page<string>> {
  return pageIds(ctx, await findMatching(ctx, agent, query), { ...query, sort: 'newest' });
}

export async function getTimeline(
  ctx: Context,
  agent: string,
  query: TimelineQuery,
): Promise<Timeline> {
  return countByTime(ctx, await findMatching(ctx, agent, query), query.offsetMinutes);
}

/** A key that is limited to a subscriber can follow a recalled memory to what it came from or led to. */
async function findLineageScope(
  ctx: Context,
  agent: string,
  { sourceOf, derivedFrom, user }: MemoryFilter,
): Promise<Browsing | undefined> {
  const subscriber = ctx.caller.agent;
  if (!subscriber || subscriber === agent || user || !(sourceOf ?? derivedFrom)) return undefined;
  const scope = (await findSubscribedScopes(ctx, subscriber)).find((s) => s.agent.id === agent);
  return scope && { agent: scope.agent, scopes: [scope] };
}

async function findMatching(ctx: Context, agent: string, filter: MemoryFilter): Promise<Matching> {
  const browsing =
    (await findLineageScope(ctx, agent, filter)) ?? (await findBrowsingScopes(ctx, agent, filter));
  const { text } = maskQuery(filter.q?.trim() ?? '', browsing.agent);
  const matches = text ? await search(ctx, browsing, filter, text) : undefined;
  return { ...browsing, filter, matches };
}

async function search(
  ctx: Context,
  browsing: Browsing,
  filters: MemoryFilter,
  text: string,
): Promise<string[]> {
  const { agent, scopes } = browsing;
  const address = { agent: agent.id, user: ctx.caller.user };
  noteEpochs(ctx, { agent: agent.id }, scopes);
  const embedding = embedQuery(ctx, address, text);
  const corpus: ScopeIndex[] = [];
  for (const scope of scopes) corpus.push(await indexOf(ctx, scope));
  const admits = await admission(ctx, browsing, corpus, filters);
  const vector = await embedding;
  const { query, unfinished } = readTyped(text, corpus, (term) => ctx.codec.term(term));
  const scan = scanCorpus({ corpus, query, vector, admits }, MOST_MATCHES);
  const { cosines } = await rescore(ctx, vector, scan.shortlist.slice(0, RESCORED));
  const listed = listMatches(scan, cosines);

  const unsure = listed.flatMap(({ entry, sure }) => (sure ? [] : entry.id));
  const completing = (await loadMemories(ctx, ctx.db, scopes, unsure)).filter(({ state }) =>
    wordsOf(searchableText(state)).some((word) => unfinished && word.startsWith(unfinished)),
  );
  const confirmed = new Set(completing.map(({ id }) => id));
  return listed.flatMap(({ entry, sure }) => (sure || confirmed.has(entry.id) ? entry.id : []));
}

/** The list's filters, applied before the best are picked, so that they cannot empty the pick. */
async function admission(
  ctx: Context,
  browsing: Browsing,
  corpus: Corpus,
  { kind, status, tag, conversation, perspective, sourceOf, derivedFrom, from, to }: MemoryFilter,
): Promise<(entry: Entry) => boolean> {
  const tagKey = tag && ctx.codec.key(tag);
  const conversationKey = conversation && ctx.codec.key(conversation);
  const bearing = perspective && (await findBearingOn(ctx, browsing, perspective));
  const sources = sourceOf && (findEntry(corpus, sourceOf)?.sources ?? []);
  const [fromMs, toMs] = [from ? Date.parse(from) : -Infinity, to ? Date.parse(to) : Infinity];
  return (entry) =>
    entry.atMs >= fromMs &&
    entry.atMs < toMs &&
    (!kind || entry.kind === kind) &&
    (status === 'all' || entry.status === status) &&
    (!tagKey || entry.tags.includes(tagKey)) &&
    (!conversationKey || entry.conversation === conversationKey) &&
    (!bearing || bearing.has(entry.id)) &&
    (!sources || sources.includes(entry.id)) &&
    (!derivedFrom || entry.sources.includes(derivedFrom));
}

/** Strengths change without a revision, so the index does not hold them. */
async function findBearingOn(
  ctx: Context,
  { agent, scopes }: Browsing,
  perspective: string,
): Promise<Set<string>> {
  const [{ ids }] = await ctx.db.$queryRaw<[{ ids: string | null }]>`
    SELECT string_agg(id::text, ' ') AS ids FROM "Memory" m
    WHERE "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[])
      AND ${bearsOnSql(findPerspective(agent, perspective).key)}`;
  return new Set(ids?.split(' '));
}
