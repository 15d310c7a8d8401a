import type { Context } from '@/lib/access/context';
import { permitAddress, type Address } from '@/lib/access/permit';
import { findRecallScopes, findSearchedScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { admission, type Filter } from '@/lib/core/ranking/admission';
import type { Candidate } from '@/lib/core/ranking/candidate';
import { readQuery } from '@/lib/core/ranking/query';
import { findShortfalls, rankByRelevance } from '@/lib/core/ranking/relevance';
import { scanCorpus, scanKeywords, shortlistSize, type Search } from '@/lib/core/ranking/shortlist';
import {
  armSchema,
  type Arm,
  type RecallPath,
  type RecallRequest,
} from '@/lib/core/schemas/recall';
import type { Corpus } from '@/lib/core/search/corpus';
import type { Entry } from '@/lib/core/search/entry';
import type { QueryVector } from '@/lib/core/search/similarity';
import { inFirstPerson } from '@/lib/core/text/first-person';
import { embedQuery, isEmbedded } from './cache/embedded-queries';
import { knownSpeakers, noteSpeakers } from './cache/known-speakers';
import { noteEpochs } from './cache/note-epochs';
import { indexOf, isCurrent } from './cache/scope-indexes';
import { isSafeToSend, maskQuery, type MaskedQuery } from './mask-query';
import { rescore } from './rescore';
import type { Stopwatch } from './stopwatch';

export interface Asking extends RecallRequest {
  /** Memories that take no part, such as the very message that is being answered. */
  skip?: (entry: Entry, corpus: Corpus) => boolean;
  /** For work whose results the agent stores as its own, which must not copy another's. */
  withoutSubscriptions?: boolean;
}

/** The first stage of a recall. */
export interface Relevant extends Search {
  address: Required<Address>;
  /** The query, masked by the agent's policy. Only this may be recorded or quoted. */
  asked: MaskedQuery;
  /** In the order of `corpus`: the agent's, then those it subscribes to. Empty without the agent. */
  scopes: Scope[];
  filter: Filter;
  arms: Arm[];
  path: RecallPath;
  ranked: Candidate[];
  /** The nearest of those that were not relevant enough to be ranked. */
  shortfalls: () => Candidate[];
}

/** It changes nothing but this process's caches. */
export async function findRelevant(
  ctx: Context,
  agent: string,
  request: Asking,
  stopwatch: Stopwatch,
): Promise<Relevant> {
  const address = permitAddress(ctx.caller, 'reader', { agent, user: request.user });
  const wanted = armSchema.options.filter((arm) => request.arms?.includes(arm) ?? true);
  const told = (text: string, names: string[]): string =>
    names.length > 0 ? inFirstPerson(text, (w) => names.includes(w)) : text;
  const embed = async (text: string): Promise<QueryVector | null> =>
    wanted.includes('vectors') ? embedQuery(ctx, address, text) : null;

  // The embedder starts on a guess at who is named, so that it need not wait for the database.
  const guess = isSafeToSend(request.query)
    ? told(request.query, knownSpeakers(ctx, address))
    : null;
  const wasEmbedded = guess !== null && isEmbedded(ctx, address, guess);
  const guessed = guess === null ? null : embed(guess);

  const find = request.withoutSubscriptions ? findRecallScopes : findSearchedScopes;
  const scopes = await find(ctx, address);
  noteEpochs(ctx, address, scopes);
  const asked =
    guess === null
      ? maskQuery(request.query, scopes[0]?.agent)
      : { text: request.query, masked: [] };
  const wasCurrent = scopes.every((scope) => isCurrent(ctx, scope));
  const corpus = await Promise.all(scopes.map((scope) => indexOf(ctx, scope)));
  const filter = filterOf(ctx, request);
  const nowMs = filter.asOfMs ?? filter.nowMs;
  const hash = (term: string): number => ctx.codec.term(term);
  const query = readQuery(asked.text, corpus, { hash, nowMs, arms: wanted });
  if (query.speakers.length > 0) noteSpeakers(ctx, address, query.speakers);
  stopwatch.lap('scopesMs');

  const text = told(asked.text, query.speakers);
  const embedding = text === guess ? guessed : embed(text);
  const passes = admission(corpus, filter);
  const admits = (entry: Entry): boolean => passes(entry) && !request.skip?.(entry, corpus);
  const byKeywords = scanKeywords({ corpus, query, admits });
  stopwatch.lap('searchMs');

  const vector = await embedding;
  stopwatch.lap('embedMs');

  const search: Search = { corpus, query, vector, admits };
  const scan = scanCorpus(search, shortlistSize(request.limit), byKeywords);
  stopwatch.lap('searchMs');

  const { cosines, askedDatabase } = await rescore(ctx, vector, scan.shortlist);
  stopwatch.lap('rescoreMs');

  const arms = wanted.filter((arm) => arm !== 'vectors' || vector);
  const ranked = rankByRelevance(scan, cosines, { ...filter, arms });
  stopwatch.lap('rankMs');

  const isFast = wasCurrent && !askedDatabase && (!vector || (wasEmbedded && text === guess));
  return {
    ...search,
    asked,
    address,
    scopes,
    filter,
    arms,
    ranked,
    shortfalls: () => findShortfalls(scan, cosines, ranked),
    path: isFast ? 'fast' : 'slow',
  };
}

function filterOf(ctx: Context, { kinds, tags, asOf }: RecallRequest): Filter {
  return {
    kinds,
    tags: tags?.map((tag) => ctx.codec.key(tag)),
    asOfMs: asOf === undefined ? undefined : Date.parse(asOf),
    nowMs: ctx.now().getTime(),
  };
}
