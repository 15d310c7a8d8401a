import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Heatmap, HeatmapQuery } from '@/lib/core/schemas/graph';
import { generalisationsSql, selectNodes } from './select-nodes';

/** The map's concepts and schemas, with their strength in each perspective. */
export async function getHeatmap(
  ctx: Context,
  agent: string,
  query: HeatmapQuery,
): Promise<Heatmap> {
  const browsing = await findBrowsingScopes(ctx, agent, query);
  const { nodes, topics } = await selectNodes(ctx, browsing, generalisationsSql(browsing), query);
  return {
    perspectives: browsing.agent.perspectives.map(({ name }) => name),
    rows: nodes.map(({ id, label, topic, perspectives }) => ({
      id,
      label,
      topic,
      strengths: perspectives,
    })),
    topics,
  };
}
