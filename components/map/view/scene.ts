import { scaleStrengths } from '@/lib/core/replay/scale-strengths';
import type { GraphNode, Replay } from '@/lib/core/schemas/graph';

/** A node as it stood at the chosen time. */
export interface SceneNode extends GraphNode {
  /** It had not been said yet. It keeps its place, so that nothing moves while time does. */
  unborn: boolean;
}

/** The replay's last stop at or before a time: -1 before all of them, and null for today. */
export function stopOf(replay: Replay | undefined, asOf: string | null): number | null {
  const atMs = Date.parse(asOf ?? '');
  if (!replay || Number.isNaN(atMs)) return null;
  return replay.times.findLastIndex((time) => Date.parse(time) <= atMs);
}

export function nodesAt(
  nodes: GraphNode[],
  replay: Replay | undefined,
  stop: number | null,
): SceneNode[] {
  const standings = new Map(replay?.nodes.map((node) => [node.id, node.standings]));
  return nodes.map((node) => {
    if (stop === null) return { ...node, unborn: false };
    const then = standings.get(node.id)?.[stop];
    if (!then) return { ...node, unborn: true };
    const strengths = scaleStrengths(node.strengths, node.strength, then.strength);
    return { ...node, ...then, strengths, unborn: false };
  });
}
