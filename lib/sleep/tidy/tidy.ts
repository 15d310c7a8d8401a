import { writeMark } from '../run/marks';
import { balanceTopics } from './balance-topics';
import { mergeDuplicates } from './merge-duplicates';
import { summariseOverflow } from './summarise-overflow';
import type { Tidying } from './tidying';

const UNMARKED: Tidying['mark'] = { tidiedRevision: -1, summarisedId: null, summaryRevision: null };

/** Tidies around what was written since it last did. Returns how many pairs went to Review. */
export async function tidy(given: Omit<Tidying, 'mark'>): Promise<number> {
  const { ctx, scope, ledger } = given;
  const mark = (await ctx.db.sleepMark.findUnique({ where: { scopeId: scope.id } })) ?? UNMARKED;
  const news = await ctx.db.memory.findFirst({
    where: { scopeId: scope.id, revision: { gt: mark.tidiedRevision } },
    orderBy: { revision: 'asc' },
    select: { id: true },
  });
  if (!news) return 0;
  const tidying = { ...given, mark };
  const doubts = await mergeDuplicates(tidying);
  await balanceTopics(tidying);
  await summariseOverflow(tidying);
  if (!ledger.previewed) await writeMark(ctx.db, scope, { tidiedRevision: scope.revision });
  return doubts;
}
