import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';

export async function nextPosition(
  ctx: Context,
  db: Queries,
  scope: Scope,
  conversation: string,
): Promise<number> {
  const last = await db.memory.findFirst({
    where: { scopeId: scope.id, conversationKey: ctx.codec.key(conversation) },
    orderBy: { position: 'desc' },
    select: { position: true },
  });
  return (last?.position ?? -1) + 1;
}
