import clsx from 'clsx';
import type { ElementDefinition } from 'cytoscape';
import { relationName } from '@/components/format/words';
import { lineOf } from '@/lib/core/label';
import type { GraphEdge } from '@/lib/core/schemas/graph';
import type { Point } from '../layout/pack-boxes';
import { TITLE_RISE, type Plan } from '../layout/plan-drawing';
import type { Focus } from '../map-url';
import { stepOf } from '../strength-scale';
import type { SceneNode } from '../view/scene';
import type { MapView } from '../view/use-map-view';

const SPARK = { gap: 17, angle: 0.62, hintChars: 160 };

interface Look {
  focus: Focus;
  perspective: string | null;
  /** The only type of relation to draw. */
  relation: string | null;
  /** How many hops a query's activation has spread so far. */
  hops: number;
  mayMove: (node: SceneNode) => boolean;
}

/** What Cytoscape draws. A selection or a query dims all that it does not touch. */
export function elementsOf(view: MapView, plan: Plan, look: Look): ElementDefinition[] {
  const edges = view.graph.edges.filter(({ type }) => !look.relation || type === look.relation);
  const lit = litBy(view, plan, edges, look);
  const unborn = new Set(view.nodes.filter((node) => node.unborn).map(({ id }) => id));
  const isDimmed = (id: string): boolean => lit !== null && !lit.has(id);
  const boxOf = new Map(plan.boxes.flatMap((box) => box.members.map(({ id }) => [id, box])));
  const disputed = new Set(
    edges
      .filter(({ type }) => type === 'contradicts')
      .map(({ source, target }) => [source, target])
      .filter((ends) => !ends.some((id) => unborn.has(id)))
      .flat(),
  );
  return [
    ...boxElements(plan, unborn, look.focus),
    ...view.nodes.flatMap((node) =>
      nodeElements(view, plan, look, node, {
        dimmed: isDimmed(node.id),
        disputed: disputed.has(node.id),
      }),
    ),
    ...edges.map((edge) => {
      const { id, source, target, type } = edge;
      const { bend = 0, hasRoom = false } = plan.routes.get(id) ?? {};
      return {
        data: { ...edge, label: relationName(type), hint: relationName(type), bend, hasRoom },
        classes: clsx('relation', {
          captioned: hasRoom,
          across: boxOf.get(source) !== boxOf.get(target),
          lit: lit?.has(id),
          chosen: id === look.focus.link,
          dimmed: isDimmed(id) && (!!look.focus.memory || isDimmed(source) || isDimmed(target)),
          unborn: unborn.has(source) || unborn.has(target),
        }),
      };
    }),
  ];
}

/** The nodes and edges that stand out; null when all are alike. */
function litBy(view: MapView, plan: Plan, edges: GraphEdge[], look: Look): Set<string> | null {
  const { memory, link, box } = look.focus;
  const withEnds = (some: GraphEdge[]): string[] => some.flatMap((e) => [e.id, e.source, e.target]);
  if (memory && plan.spots.has(memory)) {
    const touching = edges.filter(({ source, target }) => source === memory || target === memory);
    return new Set([memory, ...withEnds(touching)]);
  }
  const chosen = edges.filter(({ id }) => id === link);
  if (chosen.length > 0) return new Set(withEnds(chosen));
  const members = plan.boxes.find(({ topics }) => topics.some(({ id }) => id === box))?.members;
  if (members) return new Set(members.map(({ id }) => id));
  if (view.activation) {
    const reached = [...view.activation.glows].filter(([, { hops }]) => hops <= look.hops);
    const crossed = [...view.activation.crossed].filter(([, hops]) => hops <= look.hops);
    return new Set([...reached, ...crossed].map(([id]) => id));
  }
  return look.relation ? new Set(withEnds(edges)) : null;
}

function boxElements(plan: Plan, unborn: Set<string>, focus: Focus): ElementDefinition[] {
  return plan.boxes.flatMap(({ id, topics, members, x, y, width, height }) => {
    const state = {
      chosen: topics.some((topic) => topic.id === focus.box),
      vacant: members.every((member) => unborn.has(member.id)),
    };
    return [
      {
        data: { id, box: id, width, height },
        position: { x: x + width / 2, y: y + height / 2 },
        classes: clsx('topic', state),
        grabbable: false,
        pannable: true,
      },
      {
        data: { id: `title/${id}`, box: id, label: plan.labels.get(id) },
        position: { x: x + width / 2, y: y - TITLE_RISE },
        classes: clsx('title', state, { named: topics.length > 0 }),
        grabbable: false,
        pannable: true,
      },
    ];
  });
}

/** A node, and above it a dot for each recalled memory that lent it activation. */
function nodeElements(
  { activation }: MapView,
  plan: Plan,
  { focus, perspective, hops, mayMove }: Look,
  node: SceneNode,
  marks: { dimmed: boolean; disputed: boolean },
): ElementDefinition[] {
  const { id, kind, excerpt, strength, strengths, instances, faded, unborn } = node;
  const spot = plan.spots.get(id) as Point;
  const diameter = plan.diameterOf(instances);
  const glow = activation?.glows.get(id);
  const isReached = glow !== undefined && glow.hops <= hops;
  const sparks = glow && glow.hops <= hops + 1 && !unborn ? glow.sparks : [];
  const isMovable =
    plan.boxes.length > 1 && (kind === 'concept' || kind === 'schema') && mayMove(node);
  return [
    {
      data: {
        id,
        memory: id,
        label: plan.labels.get(id),
        hint: excerpt,
        kind,
        diameter,
        step: stepOf(perspective ? (strengths[perspective] ?? 0) : strength),
        glow: isReached ? glow.share : 0,
      },
      position: { ...spot },
      classes: clsx('memory', plan.cells.get(id)?.side, marks, {
        chosen: id === focus.memory,
        glowing: isReached,
        faded,
        unborn,
      }),
      grabbable: isMovable,
      pannable: !isMovable,
    },
    ...sparks.flatMap((spark, i) => {
      const angle = (i - (sparks.length - 1) / 2) * SPARK.angle;
      const reach = diameter / 2 + SPARK.gap;
      const sparkId = `spark/${id}/${spark.id}`;
      const hint = lineOf(spark.text, SPARK.hintChars);
      return [
        {
          data: { id: sparkId, memory: spark.id, hint },
          position: { x: spot.x + reach * Math.sin(angle), y: spot.y - reach * Math.cos(angle) },
          classes: clsx('spark', { chosen: spark.id === focus.memory }),
          grabbable: false,
        },
        { data: { id: `${sparkId}/ray`, source: sparkId, target: id }, classes: 'ray' },
      ];
    }),
  ];
}
