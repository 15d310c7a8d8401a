import type { Kind } from '../schemas/memory';
import type { RecallCause } from '../schemas/recall';
import { sourcesOf, type Corpus } from '../search/corpus';
import type { Entry, Traits } from '../search/entry';

export interface Filter {
  kinds?: readonly Kind[];
  /** Keyed, as a memory's are. */
  tags?: readonly string[];
  asOfMs?: number;
  nowMs: number;
}

export type Exclusion = Extract<RecallCause, 'trashed' | 'expired' | 'superseded' | 'filtered_out'>;

/** Whether something newer had taken its place, by `asOfMs` if that is given. */
export function isSuperseded({ status, validToMs }: Traits, asOfMs: number | undefined): boolean {
  return status === 'superseded' && (validToMs ?? -Infinity) <= (asOfMs ?? Infinity);
}

/** Why a memory takes no part in a recall; null when it does. Archived memories do. */
export function exclusionOf(memory: Traits, filter: Filter): Exclusion | null {
  const { kinds, tags, asOfMs, nowMs } = filter;
  if (memory.status === 'trashed') return 'trashed';
  if (memory.expiresMs !== null && memory.expiresMs <= nowMs) return 'expired';
  if (isSuperseded(memory, asOfMs)) return 'superseded';
  const held =
    asOfMs === undefined || (memory.atMs <= asOfMs && asOfMs < (memory.validToMs ?? Infinity));
  const fits =
    memory.role !== 'system' &&
    (!kinds || kinds.includes(memory.kind)) &&
    !tags?.some((t) => !memory.tags.includes(t));
  return held && fits ? null : 'filtered_out';
}

/** `exclusionOf`, and under `asOf` no generalisation that is worded from what was said later. */
export function admission(corpus: Corpus, filter: Filter): (entry: Entry) => boolean {
  const { asOfMs } = filter;
  return (entry) =>
    !exclusionOf(entry, filter) &&
    (asOfMs === undefined ||
      (entry.kind !== 'concept' && entry.kind !== 'schema') ||
      sourcesOf(corpus, entry).every(({ atMs }) => atMs <= asOfMs));
}
