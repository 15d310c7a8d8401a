import {
  createParser,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type inferParserType,
  type UseQueryStatesReturn,
} from 'nuqs';
import { KINDS } from '@/components/format/words';

export const parseAsTime = createParser({
  parse: (text) => (Number.isNaN(Date.parse(text)) ? null : text),
  serialize: (time) => time,
});

const filterParams = {
  q: parseAsString.withDefault(''),
  kind: parseAsStringLiteral(KINDS),
  status: parseAsStringLiteral(['active', 'archived', 'superseded', 'trashed', 'all']).withDefault(
    'active',
  ),
  perspective: parseAsString,
  tag: parseAsString,
  conversation: parseAsString,
  from: parseAsTime,
  to: parseAsTime,
  sort: parseAsStringLiteral(['newest', 'oldest', 'strength', 'uses', 'lastUsed']),
};

export type Filters = inferParserType<typeof filterParams>;

export function useFilters(): UseQueryStatesReturn<typeof filterParams> {
  return useQueryStates(filterParams, { history: 'push' });
}

export function isFiltered(filters: Filters): boolean {
  const { q, kind, status, perspective, tag, conversation, from, to } = filters;
  return status !== 'active' || [q, kind, perspective, tag, conversation, from, to].some(Boolean);
}
