import type { Queries } from '@/lib/db/client';

/**
 * The `space` of a passage that lacks a vector and is in the trash. Without a mark of its own, each
 * look for passages to embed would have to read past all of them.
 */
export const SET_ASIDE = 'trashed';

/** To be called under the scope's lock, so that no memory is restored in between. */
export async function setAside(tx: Queries, space: string, ids: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Passage" p SET space = ${SET_ASIDE}, embedding = NULL, sketch = NULL FROM "Memory" m
    WHERE p."memoryId" = ANY(${ids}::uuid[]) AND p.space <> ${space}
      AND m.id = p."memoryId" AND m.status = 'trashed'`;
}

/** Makes the passages of restored memories wait for vectors again. False when none was set aside. */
export async function takeUpAgain(tx: Queries, ids: string[]): Promise<boolean> {
  if (ids.length === 0) return false;
  const where = { memoryId: { in: ids }, space: SET_ASIDE };
  return (await tx.passage.updateMany({ where, data: { space: '' } })).count > 0;
}
