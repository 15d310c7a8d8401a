import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import { scopeFinder } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import { captionOf, lineOf, shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { scaleStrengths } from '@/lib/core/replay/scale-strengths';
import { standingAt } from '@/lib/core/replay/standing';
import type { Graph, GraphNode, GraphQuery } from '@/lib/core/schemas/graph';
import type { Candidates } from '../graph/candidates';
import { rankCandidates } from '../graph/rank-candidates';
import { readPasts } from '../graph/read-pasts';
import { loadMemories } from '../load-memories';
import { toMemory, type StoredMemory } from '../stored';
import { showTopics } from '../topics/show-topics';

const EXCERPT_CHARS = 160;

/** The memories on a map, the centre first, and how many it leaves out. */
export async function selectMemories(
  ctx: Context,
  browsing: Browsing,
  candidates: Candidates,
  query: GraphQuery,
): Promise<{ memories: StoredMemory[]; hidden: number }> {
  const { around, asOf, include = [] } = query;
  const { ids, hidden } = await rankCandidates(ctx, browsing, candidates, query);
  if (around && ids[0] !== around) throw notFound('memory', around);
  const wanted = [...new Set(include)].filter((id) => !ids.includes(id));
  const included = (await loadMemories(ctx, ctx.db, browsing.scopes, wanted)).filter(
    ({ status, at }) =>
      (status === 'active' || status === 'archived') && (!asOf || at <= new Date(asOf)),
  );
  const ranked = await loadMemories(ctx, ctx.db, browsing.scopes, ids);
  return { memories: [...ranked, ...included], hidden: Math.max(0, hidden - included.length) };
}

/** What a map or heatmap shows of them, as they are or as they stood at `asOf`. */
export async function selectNodes(
  ctx: Context,
  browsing: Browsing,
  candidates: Candidates,
  query: GraphQuery,
): Promise<Omit<Graph, 'edges'>> {
  const { agent, scopes } = browsing;
  const { memories, hidden } = await selectMemories(ctx, browsing, candidates, query);
  const topics = await showTopics(ctx, scopes, {
    where: { id: { in: memories.flatMap(({ topicId }) => topicId ?? []) } },
  });
  const pasts = query.asOf ? await readPasts(ctx, scopes, memories) : [];
  const scopeOf = scopeFinder(scopes);
  const nodes = memories.map((stored, i): GraphNode => {
    const memory = toMemory(stored, scopeOf(stored.scopeId));
    const past = pasts[i];
    const then = past && query.asOf && standingAt(past, Date.parse(query.asOf), agent.settings);
    return {
      id: memory.id,
      label: captionOf(memory),
      excerpt: lineOf(memory.content, EXCERPT_CHARS),
      kind: memory.kind,
      user: memory.user,
      at: memory.at,
      strength: memory.strength,
      strengths: memory.perspectives,
      faded: memory.status === 'archived',
      topic: topics.find(({ id }) => id === memory.topicId)?.id ?? null,
      subject: memory.subject ? shorten(memory.subject, LIMITS.labelChars) : null,
      instances: stored.instances,
      ...(then && {
        ...then,
        strengths: scaleStrengths(memory.perspectives, memory.strength, then.strength),
      }),
    };
  });
  return { nodes, topics, hidden };
}
