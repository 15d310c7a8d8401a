import type { Page } from '@/lib/core/schemas/common';
import type { Kind, Memory } from '@/lib/core/schemas/memory';
import type { Target } from '../support/target';

/** Every item of a list, page after page. `path` has a query already. */
export async function listAll<Item>({ call }: Target, path: string): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | null = null;
  do {
    const from: string = cursor ? `&cursor=${encodeURIComponent(cursor)}` : '';
    const page = await call<Page<Item>>('GET', `${path}&limit=500${from}`);
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}

export function listKind(target: Target, agent: string, kind: Kind): Promise<Memory[]> {
  return listAll(target, `/agents/${agent}/memories?kind=${kind}`);
}

/** Stores each text as a user's message, and waits for its facts. */
export async function say(
  { call }: Target,
  agent: string,
  texts: readonly string[],
): Promise<Memory[]> {
  const messages = texts.map((content) => ({ role: 'user', content }));
  const body = { messages, wait: true };
  return (await call<{ episodes: Memory[] }>('POST', `/agents/${agent}/messages`, body)).episodes;
}
