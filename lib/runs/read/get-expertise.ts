import type { Context } from '@/lib/access/context';
import { visibleTo } from '@/lib/agents/scope';
import { readAgent } from '@/lib/agents/stored-agent';
import type { TopicState } from '@/lib/core/schemas/change';
import type { Expertise } from '@/lib/core/schemas/run-details';
import { permitRunUser } from '../find';
import { tallyAttempts } from '../tally-attempts';

const SHOWN_AGENTS = 100;
const SHOWN_TOPICS = 100;

type Topic = Expertise['topics'][number];

/** Who knows what: each agent's concepts by topic, beside its record in runs. */
export async function getExpertise(asked: Context, user?: string): Promise<Expertise> {
  const caller = { ...asked.caller, user: permitRunUser(asked.caller, 'reader', user) };
  const ctx = { ...asked, caller };
  const where = { id: caller.agent ?? undefined };
  const rows = await ctx.db.agent.findMany({ where, orderBy: { id: 'asc' }, take: SHOWN_AGENTS });
  const ids = rows.map(({ id }) => id);
  const recordOf = await tallyAttempts(ctx, ids);
  const agents = rows.map((row) => {
    const { id, name, role } = readAgent(ctx.codec, row);
    const { finished, ended, load, ...ratings } = recordOf(id);
    return {
      id,
      name,
      role,
      running: load,
      succeeded: finished,
      failed: ended - finished,
      ...ratings,
    };
  });
  const topics = await readTopics(ctx, ids);
  const hidden = {
    agents: (await ctx.db.agent.count({ where })) - agents.length,
    topics: Math.max(0, topics.length - SHOWN_TOPICS),
  };
  return { agents, topics: topics.slice(0, SHOWN_TOPICS), hidden };
}

/** Topics of the same name count as one, across agents and users. The best known come first. */
async function readTopics(ctx: Context, agentIds: string[]): Promise<Topic[]> {
  const scope = { ...visibleTo(ctx.caller), agentId: { in: agentIds } };
  const sizes = await ctx.db.memory.groupBy({
    by: ['topicId'],
    where: { scope, kind: 'concept', status: 'active' },
    _count: true,
    _sum: { instances: true },
  });
  const sizeOf = new Map(sizes.map((size) => [size.topicId, size]));
  const rows = await ctx.db.topic.findMany({
    where: { scope, status: 'active' },
    include: { scope: { select: { agentId: true } } },
    orderBy: { id: 'asc' },
  });
  const byName = new Map<string, Topic>();
  for (const row of rows) {
    const size = sizeOf.get(row.id);
    const { agentId } = row.scope;
    if (!size || agentId === null) continue;
    const { name } = ctx.codec.open<TopicState>(row.body);
    const topic = byName.get(name.toLowerCase()) ?? { name, agents: [] };
    byName.set(name.toLowerCase(), topic);
    let known = topic.agents.find(({ id }) => id === agentId);
    if (!known) topic.agents.push((known = { id: agentId, concepts: 0, memories: 0 }));
    known.concepts += size._count;
    known.memories += size._sum.instances ?? 0;
  }
  const weightOf = ({ agents }: Topic): number => agents.reduce((sum, a) => sum + a.memories, 0);
  return [...byName.values()].sort((one, other) => weightOf(other) - weightOf(one));
}
