import { invalidRequest, type DormouseError } from './errors';
import type { Page, PageQuery } from './schemas/common';

export interface PageWindow {
  skip: number;
  take: number;
}

export function badCursor(): DormouseError {
  return invalidRequest('cursor: must be the nextCursor of the page before.');
}

/** For lists that are short or slow to change, where a cursor can be an offset. */
export function pageWindow({ cursor = '0', limit }: PageQuery): PageWindow {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  return { skip: Number(cursor), take: limit };
}

export function pageOf<Item>(items: Item[], total: number, window: PageWindow): Page<Item> {
  const end = window.skip + window.take;
  return { items, total, nextCursor: end < total ? String(end) : null };
}
