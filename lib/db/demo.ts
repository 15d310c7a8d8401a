import type { Queries } from './client';
import type { Demo as DemoRow } from './generated/client';

export const DEMO_ROW = { id: 1 };

/**
 * The demo's agents that still exist. Their ids were free when it took them, so one that is dated
 * before then was made by its story, and one that anybody has made since is not its own.
 */
export async function findDemoAgents(db: Queries, demo: DemoRow | null): Promise<string[]> {
  if (!demo?.endsAt) return [];
  const rows = await db.agent.findMany({
    where: { id: { in: demo.agentIds }, createdAt: { lt: demo.endsAt } },
    select: { id: true },
  });
  return demo.agentIds.filter((id) => rows.some((row) => row.id === id));
}

export function readDemo(db: Queries): Promise<DemoRow | null> {
  return db.demo.findUnique({ where: DEMO_ROW });
}

export async function isDemoAgent(db: Queries, id: string): Promise<boolean> {
  return (await findDemoAgents(db, await readDemo(db))).includes(id);
}
