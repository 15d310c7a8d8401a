import clsx from 'clsx';
import type { ElementDefinition } from 'cytoscape';
import { relationName } from '@/components/format/words';
import type { Graph } from '@/lib/core/schemas/graph';
import type { Cell } from './layout/cells';
import { fitLine, wrapLabel, type Measure } from './layout/label';
import type { Layout } from './layout/lay-out';
import { stepOf } from './strength-scale';

const DIAMETER = { min: 12, max: 30 };
const LABEL = { maxWidth: 150, gap: 8 };
/** A node stands this far above the centre of its cell, to leave room for its label. */
const LIFT = 14;

interface View {
  selected: string | null;
  /** The only type of relation to draw. */
  relation: string | null;
  measure: Measure;
}

/** What Cytoscape draws. With a node selected, all but it and its neighbours is dimmed. */
export function elementsOf(
  graph: Graph,
  layout: Layout,
  { selected, relation, measure }: View,
): ElementDefinition[] {
  const edges = graph.edges.filter(({ type }) => !relation || type === relation);
  const touching = edges.filter(({ source, target }) => source === selected || target === selected);
  const lit = new Set([selected, ...touching.flatMap(({ source, target }) => [source, target])]);
  const dimming = graph.nodes.some(({ id }) => id === selected);
  const mostInstances = Math.max(8, ...graph.nodes.map(({ instances }) => instances));
  const boxOf = new Map(
    layout.boxes.flatMap(({ id, members }) => members.map((member) => [member.id, id])),
  );

  return [
    ...(graph.topics.length > 0 ? layout.boxes : []).map(({ id, name, x, y, width, height }) => ({
      data: { id, label: fitLine(name, width * 0.9, measure), width, height },
      position: { x: x + width / 2, y: y + height / 2 },
      classes: 'topic',
    })),
    ...graph.nodes.map(({ id, label, kind, strength, instances }) => {
      const { x, y, width } = layout.cells.get(id) as Cell;
      const diameter =
        DIAMETER.min + (DIAMETER.max - DIAMETER.min) * Math.sqrt(instances / mostInstances);
      return {
        data: {
          id,
          label: wrapLabel(label, Math.min(LABEL.maxWidth, width - LABEL.gap), measure),
          kind,
          diameter,
          step: stepOf(strength),
        },
        position: { x, y: y - LIFT },
        classes: clsx('memory', id === selected && 'chosen', dimming && !lit.has(id) && 'dimmed'),
      };
    }),
    ...edges.map((edge) => ({
      data: { ...edge, label: relationName(edge.type) },
      classes: clsx(
        'relation',
        boxOf.get(edge.source) !== boxOf.get(edge.target) && 'across',
        dimming && (touching.includes(edge) ? 'lit' : 'dimmed'),
      ),
    })),
  ];
}
