import {
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type inferParserType,
  type UseQueryStatesReturn,
} from 'nuqs';
import { KINDS } from '@/components/format/words';

const filterParams = {
  q: parseAsString.withDefault(''),
  kind: parseAsStringLiteral(KINDS),
  status: parseAsStringLiteral(['active', 'archived', 'superseded', 'trashed', 'all']).withDefault(
    'active',
  ),
  perspective: parseAsString,
  tag: parseAsString,
  conversation: parseAsString,
  sort: parseAsStringLiteral(['newest', 'oldest', 'strength', 'uses', 'lastUsed']),
};

export type Filters = inferParserType<typeof filterParams>;

export function useFilters(): UseQueryStatesReturn<typeof filterParams> {
  return useQueryStates(filterParams, { history: 'push' });
}

export function isFiltered({ q, kind, status, perspective, tag, conversation }: Filters): boolean {
  return status !== 'active' || [q, kind, perspective, tag, conversation].some(Boolean);
}
