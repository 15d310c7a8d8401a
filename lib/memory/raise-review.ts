import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import type { Prisma, ReviewType } from '@/lib/db/generated/client';

const CURRENT = { status: { in: ['active', 'archived'] } } satisfies Prisma.MemoryWhereInput;

/** A pair lapses once either side no longer holds. */
export const OPEN_REVIEW = { decidedAt: null, first: CURRENT, second: CURRENT };

/** Two memories of one scope that only a person can settle. */
export interface Doubt {
  type: ReviewType;
  ids: [string, string];
  /** One sentence that quotes neither, so that erasing one leaves none of its words here. */
  reason: string;
}

/** For a commit's `alongside`. A pair that has been raised before, decided or not, is left alone. */
export async function raiseReviews(
  ctx: Context,
  tx: Queries,
  scope: Scope,
  doubts: readonly Doubt[],
): Promise<void> {
  if (doubts.length === 0) return;
  await tx.review.createMany({
    data: doubts.map(({ type, ids: [one, other], reason }) => ({
      id: uuid(),
      scopeId: scope.id,
      type,
      firstId: one < other ? one : other,
      secondId: one < other ? other : one,
      body: ctx.codec.seal({ reason }),
      createdAt: ctx.now(),
    })),
    skipDuplicates: true,
  });
}
