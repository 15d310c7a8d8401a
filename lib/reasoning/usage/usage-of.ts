import type { Queries } from '@/lib/db/client';

interface OccasionUsage {
  calls: number;
  /** Cached ones included. */
  inputTokens: number;
  outputTokens: number;
}

/** What each sleep or chat turn drew. One that made no call, or too long ago, has no entry. */
export async function usageOf(
  db: Queries,
  occasionIds: string[],
): Promise<Map<string, OccasionUsage>> {
  const rows = await db.modelOccasion.findMany({ where: { id: { in: occasionIds } } });
  return new Map(
    rows.map(({ id, calls, inputTokens, outputTokens }) => [
      id,
      { calls, inputTokens: Number(inputTokens), outputTokens: Number(outputTokens) },
    ]),
  );
}
