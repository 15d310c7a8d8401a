import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Page } from '@/lib/core/schemas/common';
import { request, type Query } from './client';
import { STORED } from './query-client';

export interface Items<Item> {
  items: Item[];
  total: number;
}

export type ListQuery<Item> = UseInfiniteQueryResult<Items<Item>>;

/** An item whose place changed between two pages can be on both. */
function joinPages<Item extends { id: string }>({ pages }: InfiniteData<Page<Item>>): Items<Item> {
  const byId = new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item])));
  return { items: [...byId.values()], total: pages[0]?.total ?? 0 };
}

/** A list of the API, read a page at a time from `query.cursor`. The old items stay up while new ones load. */
export function useList<Item extends { id: string }>(
  route: string,
  query: Query,
  options: { enabled?: boolean; refetchInterval?: number } = {},
): ListQuery<Item> {
  return useInfiniteQuery({
    queryKey: [STORED, route, query],
    queryFn: ({ pageParam: cursor, signal }) =>
      request<Page<Item>>('GET', route, { query: { ...query, cursor }, signal }),
    initialPageParam: typeof query.cursor === 'string' ? query.cursor : null,
    getNextPageParam: (page) => page.nextCursor,
    select: joinPages<Item>,
    placeholderData: keepPreviousData,
    ...options,
  });
}
