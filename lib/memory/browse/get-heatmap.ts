import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Heatmap, HeatmapQuery } from '@/lib/core/schemas/graph';
import { GENERALISATIONS, kindsSql } from '../graph/candidates';
import { selectNodes } from './select-nodes';

/** The map's concepts and schemas, with their strength in each perspective. */
export async function getHeatmap(
  ctx: Context,
  agent: string,
  query: HeatmapQuery,
): Promise<Heatmap> {
  const browsing = await findBrowsingScopes(ctx, agent, query);
  const candidates = { ids: kindsSql(browsing, GENERALISATIONS), beyond: 0 };
  const { nodes, topics, hidden } = await selectNodes(ctx, browsing, candidates, query);
  return {
    perspectives: browsing.agent.perspectives.map(({ name }) => name),
    rows: nodes.map(({ id, label, topic, strengths }) => ({ id, label, topic, strengths })),
    topics,
    hidden,
  };
}
