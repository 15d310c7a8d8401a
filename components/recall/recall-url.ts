import {
  createParser,
  parseAsArrayOf,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type inferParserType,
  type UseQueryStatesReturn,
} from 'nuqs';
import { KINDS } from '@/components/format/words';
import type { RecallRequest } from '@/lib/core/schemas/recall';
import { parseRanking, writeRanking } from './ranking';

const recallParams = {
  view: parseAsStringLiteral(['playground', 'recorded']).withDefault('playground'),
  /** The recorded recall that is open. */
  recall: parseAsString,
  /** The memory that "Why not this one?" asks about. */
  why: parseAsString,
  q: parseAsString.withDefault(''),
  kinds: parseAsArrayOf(parseAsStringLiteral(KINDS)).withDefault([]),
  tags: parseAsArrayOf(parseAsString).withDefault([]),
  perspective: parseAsString,
  asOf: parseAsString,
  limit: parseAsInteger.withDefault(10),
  maxTokens: parseAsInteger,
  ranking: createParser({
    parse: parseRanking,
    serialize: writeRanking,
    eq: (one, other) => writeRanking(one) === writeRanking(other),
  }),
};

type RecallUrl = inferParserType<typeof recallParams>;

export function useRecallUrl(): UseQueryStatesReturn<typeof recallParams> {
  return useQueryStates(recallParams, { history: 'push' });
}

/** The request that the playground's controls stand for; null without a query. */
export function requestOf(url: RecallUrl, user: string | null): RecallRequest | null {
  if (!url.q.trim()) return null;
  return {
    query: url.q,
    user: user ?? undefined,
    limit: url.limit,
    kinds: url.kinds.length > 0 ? url.kinds : undefined,
    tags: url.tags.length > 0 ? url.tags : undefined,
    perspective: url.perspective ?? undefined,
    asOf: url.asOf ?? undefined,
    maxTokens: url.maxTokens ?? undefined,
    ranking: url.ranking ?? undefined,
  };
}

/** The reverse: the controls set to a recorded request. */
export function controlsOf(request: RecallRequest): Omit<RecallUrl, 'view' | 'recall' | 'why'> {
  return {
    q: request.query,
    limit: request.limit,
    kinds: request.kinds ?? [],
    tags: request.tags ?? [],
    perspective: request.perspective ?? null,
    asOf: request.asOf ?? null,
    maxTokens: request.maxTokens ?? null,
    ranking: request.ranking ?? null,
  };
}
