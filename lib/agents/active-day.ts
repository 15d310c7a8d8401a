import type { Context } from '@/lib/access/context';
import type { Scope } from './scope';

/** Counts today (UTC) as one of the scope's active days, once. Memories fade only on those. */
export async function markActive(ctx: Context, scope: Scope): Promise<Scope> {
  const today = ctx.now().toISOString().slice(0, 10);
  if (scope.lastActiveDay !== null && scope.lastActiveDay >= today) return scope;
  const [counted] = await ctx.db.$queryRaw<{ activeDays: number }[]>`
    UPDATE "Scope" SET
      "activeDays" = "activeDays" + ("lastActiveDay" IS NULL OR "lastActiveDay" < ${today}::date)::int,
      "lastActiveDay" = greatest("lastActiveDay", ${today}::date)
    WHERE id = ${scope.id} RETURNING "activeDays"`;
  return { ...scope, ...counted, lastActiveDay: today };
}
