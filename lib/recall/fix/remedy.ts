import type { Fates } from '@/lib/memory/curate/effects';
import type { Mark } from '@/lib/memory/tombstones';
import type { MemoryDraft } from '@/lib/memory/write/drafts';

/** What a verdict does to the belief itself. What depends on it is the same for every verdict. */
export interface Remedy {
  drafts: MemoryDraft[];
  /** The memories that state the old belief. */
  withdrawn: string[];
  /** What a re-import must not store again, beyond what is trashed. */
  marks?: Mark[];
  successor: string | null;
  fates: Fates;
}
