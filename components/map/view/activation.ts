import type { Graph } from '@/lib/core/schemas/graph';
import type { ActivationStep, RecallResult } from '@/lib/core/schemas/recall';

const SPARKS_PER_NODE = 5;
const SPARKING_RESULTS = 12;
/** Of the best score. */
const STRONG_SHARE = 0.5;
/** Of a result's own score. */
const LENT_SHARE = 0.3;

export interface Glow {
  /** Of the best score, from 0 to 1. */
  share: number;
  /** How many links the activation crossed to get here. */
  hops: number;
  /** Recalled memories that are not on the map and that it rests on or was reached from. */
  sparks: { id: string; text: string }[];
}

export interface Activation {
  /** By node id. */
  glows: Map<string, Glow>;
  /** The id of each edge that activation crossed → the hop in which it did. */
  crossed: Map<string, number>;
}

/** Good matches, and what their relations reached. The weak rest would light up everything. */
export function strongOf(results: RecallResult[]): RecallResult[] {
  const least = STRONG_SHARE * Math.max(...results.map(({ score }) => score));
  const strong = new Set(results.filter(({ score }) => score >= least).map(({ id }) => id));
  return results.filter(
    ({ id, kind, activationPath: [start] = [] }) =>
      strong.has(id) ||
      (start && kind !== 'episode' && start.link !== 'derived' && strong.has(start.from)),
  );
}

/** The way by which it was reached. Most messages gain a little from a neighbour, which is none. */
export function pathOf({
  activationPath = [],
  kind,
  parts,
  score,
}: RecallResult): ActivationStep[] {
  const isSlight = (parts?.activation ?? 0) < score * LENT_SHARE;
  return kind === 'episode' && isSlight ? [] : activationPath;
}

/** Where a recall's results, and the labels that hold the query's text, lie on the map. */
export function activationOf(
  { nodes, edges }: Pick<Graph, 'nodes' | 'edges'>,
  query: string,
  results: RecallResult[],
): Activation {
  const onMap = new Set(nodes.map(({ id }) => id));
  const best = Math.max(...results.map(({ score }) => score));
  const offMap = results.filter(({ id }) => !onMap.has(id)).slice(0, SPARKING_RESULTS);
  const activation: Activation = { glows: new Map(), crossed: new Map() };

  for (const result of strongOf(results)) {
    const { id, score, sources } = result;
    if (!onMap.has(id)) continue;
    const path = pathOf(result);
    const last = path.at(-1);
    const sparks = new Map([
      ...(last && !onMap.has(last.from) ? [[last.from, last.label] as const] : []),
      ...offMap
        .filter((other) => sources.includes(other.id))
        .map((other) => [other.id, other.passage ?? other.content] as const),
    ]);
    activation.glows.set(id, {
      share: score / best,
      hops: path.length,
      sparks: [...sparks].slice(0, SPARKS_PER_NODE).map(([from, text]) => ({ id: from, text })),
    });
    path.forEach(({ from }, step) => {
      const ends = [from, path[step + 1]?.from ?? id];
      const edge = edges.find(
        ({ source, target }) => ends.includes(source) && ends.includes(target),
      );
      if (edge) activation.crossed.set(edge.id, step + 1);
    });
  }

  const wanted = query.trim().toLowerCase();
  for (const { id } of nodes.filter(({ label }) => label.toLowerCase().includes(wanted))) {
    activation.glows.set(id, { sparks: [], ...activation.glows.get(id), share: 1, hops: 0 });
  }
  return activation;
}
