import {
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';

const reviewParams = {
  view: parseAsStringLiteral(['open', 'decided']).withDefault('open'),
  type: parseAsStringLiteral(['conflict', 'duplicate']),
  /** The pair that the keys act on. */
  pair: parseAsString,
};

export function useReviewUrl(): UseQueryStatesReturn<typeof reviewParams> {
  return useQueryStates(reviewParams);
}
