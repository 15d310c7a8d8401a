import type { Context } from '@/lib/access/context';
import { permitAddress, type Address } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { exclusionOf, type Filter } from '@/lib/core/ranking/admission';
import type { Candidate } from '@/lib/core/ranking/candidate';
import { readQuery } from '@/lib/core/ranking/query';
import { rankByRelevance } from '@/lib/core/ranking/relevance';
import { scanCorpus, shortlistSize, type Search } from '@/lib/core/ranking/shortlist';
import {
  armSchema,
  type Arm,
  type RecallPath,
  type RecallRequest,
} from '@/lib/core/schemas/recall';
import { embedQuery, isEmbedded } from './cache/embedded-queries';
import { indexOf, isCurrent } from './cache/scope-indexes';
import { rescore } from './rescore';
import type { Stopwatch } from './stopwatch';

/** The first stage of a recall. */
export interface Relevant extends Search {
  address: Required<Address>;
  /** In the order of `corpus`. Empty when there is no such agent. */
  scopes: Scope[];
  filter: Filter;
  arms: Arm[];
  path: RecallPath;
  ranked: Candidate[];
}

/** It changes nothing but this process's caches. */
export async function findRelevant(
  ctx: Context,
  agent: string,
  request: RecallRequest,
  stopwatch: Stopwatch,
): Promise<Relevant> {
  const address = permitAddress(ctx.caller, 'reader', { agent, user: request.user });
  const wanted = armSchema.options.filter((arm) => request.arms?.includes(arm) ?? true);
  const wasEmbedded = isEmbedded(ctx, address, request.query);
  const embedding = wanted.includes('vectors') ? embedQuery(ctx, address, request.query) : null;

  const scopes = await findRecallScopes(ctx, address);
  const wasCurrent = scopes.every((scope) => isCurrent(ctx, scope));
  const corpus = await Promise.all(scopes.map((scope) => indexOf(ctx, scope)));
  const filter = filterOf(ctx, request);
  const nowMs = filter.asOfMs ?? filter.nowMs;
  const query = readQuery(request.query, corpus, { hash: ctx.codec.term, nowMs, arms: wanted });
  stopwatch.lap('scopesMs');

  const vector = await embedding;
  stopwatch.lap('embedMs');

  const search: Search = { corpus, query, vector, admits: (entry) => !exclusionOf(entry, filter) };
  const scan = scanCorpus(search, shortlistSize(request.limit));
  stopwatch.lap('searchMs');

  const { cosines, askedDatabase } = await rescore(ctx, vector, scan.shortlist);
  stopwatch.lap('rescoreMs');

  const arms = wanted.filter((arm) => arm !== 'vectors' || vector);
  const ranked = rankByRelevance(scan, cosines, { arms, asOfMs: filter.asOfMs });
  stopwatch.lap('rankMs');

  const isFast = wasCurrent && !askedDatabase && (wasEmbedded || !vector);
  return { ...search, address, scopes, filter, arms, ranked, path: isFast ? 'fast' : 'slow' };
}

function filterOf({ codec, now }: Context, { kinds, tags, asOf }: RecallRequest): Filter {
  return {
    kinds,
    tags: tags?.map((tag) => codec.key(tag)),
    asOfMs: asOf === undefined ? undefined : Date.parse(asOf),
    nowMs: now().getTime(),
  };
}
