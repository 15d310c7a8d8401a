import type { Batch } from './item';

/** One transaction's worth. An item that is larger has one to itself. */
const BATCH = { items: 50, chars: 50_000 };
const SKIPS_A_BATCH = 1_000;
/** When users take turns in a file, this much may wait for its batches to fill. */
const HELD_CHARS = 16_000_000;

interface Batcher {
  /** Takes a batch of one item. Returns the batches that are now full. */
  add(one: Batch, chars: number): Batch[];
  flush(): Batch[];
}

export function createBatcher(): Batcher {
  const open = new Map<string, { batch: Batch; chars: number }>();
  let heldChars = 0;

  function close(key: string): Batch[] {
    const held = open.get(key);
    open.delete(key);
    heldChars -= held?.chars ?? 0;
    return held ? [held.batch] : [];
  }
  const flush = (): Batch[] => [...open.keys()].flatMap(close);

  function add(one: Batch, chars: number): Batch[] {
    const key = one.type === 'items' ? `for ${one.user ?? ''}` : one.type;
    const most = one.type === 'skips' ? SKIPS_A_BATCH : BATCH.items;
    const before = open.get(key);
    const isFull =
      before && (before.batch.items.length >= most || before.chars + chars > BATCH.chars);
    const full = isFull ? close(key) : [];
    const held = open.get(key);
    if (held) {
      (held.batch.items as unknown[]).push(...one.items);
      held.chars += chars;
    } else open.set(key, { batch: one, chars });
    heldChars += chars;
    return heldChars > HELD_CHARS ? [...full, ...flush()] : full;
  }
  return { add, flush };
}
