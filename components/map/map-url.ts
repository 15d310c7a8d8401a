import { parseAsInteger, parseAsString, useQueryStates, type UseQueryStatesReturn } from 'nuqs';

/** How many nodes the map shows: at first, and after each "Show more". */
export const NODE_LIMITS = [60, 150, 500] as const;

const mapParams = {
  perspective: parseAsString,
  relation: parseAsString,
  around: parseAsString,
  limit: parseAsInteger.withDefault(NODE_LIMITS[0]),
};

export function useMapUrl(): UseQueryStatesReturn<typeof mapParams> {
  return useQueryStates(mapParams, { history: 'push' });
}
