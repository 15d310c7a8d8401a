import type { Queries } from '@/lib/db/client';
import type { Agent as AgentRow } from '@/lib/db/generated/client';

/** Held while changing an agent or deciding to queue its sleep, so that two never do so at once. */
export async function lockAgent(tx: Queries, id: string): Promise<AgentRow | undefined> {
  const [row] = await tx.$queryRaw<AgentRow[]>`
    SELECT * FROM "Agent" WHERE id = ${id} FOR NO KEY UPDATE`;
  return row;
}
