import type { Core, EventObject, NodeSingular, Singular } from 'cytoscape';
import { useEffect, useEffectEvent } from 'react';
import { useFileMemory } from '@/components/api/use-map-edits';
import { MOST_LISTED_IDS } from '@/lib/core/schemas/graph';
import type { Point } from '../layout/pack-boxes';
import type { Plan } from '../layout/plan-drawing';
import { useMapNavigation } from '../map-url';

type Box = Plan['boxes'][number];

function read(element: Singular | null, name: 'memory' | 'box' | 'hint'): string | undefined {
  return element?.data(name) as string | undefined;
}

function elementOf({ target, cy }: EventObject): Singular | null {
  return target === cy ? null : (target as Singular);
}

/** A click selects, a double click opens, and a concept that is dragged to a topic moves there. */
export function useGestures(cy: Core | null, plan: Plan): void {
  const { setFocus, open } = useMapNavigation();
  const file = useFileMemory();
  const topicsOf = (element: Singular | null): string[] =>
    plan.boxes.find(({ id }) => id === read(element, 'box'))?.topics.map(({ id }) => id) ?? [];

  const onTap = useEffectEvent((element: Singular | null) =>
    setFocus({
      memory: read(element, 'memory'),
      link: element?.hasClass('relation') ? element.id() : null,
      box: element?.hasClass('title') ? topicsOf(element)[0] : null,
    }),
  );
  const onDoubleTap = useEffectEvent((element: Singular | null) => {
    const [around, topic] = [read(element, 'memory'), topicsOf(element)];
    if (around) open({ around });
    else if (topic.length > 0) open({ topic: topic.slice(0, MOST_LISTED_IDS) });
  });
  const onDrag = useEffectEvent((node: NodeSingular) => {
    const box = destinationOf(plan, node);
    node.cy().nodes('.receiving').removeClass('receiving');
    if (box) node.cy().getElementById(box.id).addClass('receiving');
  });
  const onDrop = useEffectEvent((node: NodeSingular) => {
    const box = destinationOf(plan, node);
    node.cy().nodes('.receiving').removeClass('receiving');
    node.position({ ...(plan.spots.get(node.id()) as Point) });
    // By name, since a box may stand for the topics of several users.
    if (box) file.mutate({ id: node.id(), name: box.name });
  });

  useEffect(() => {
    const hover = (element: Singular | null): void => {
      const container = cy?.container();
      container?.classList.toggle('cursor-pointer', element !== null);
      container?.setAttribute('title', read(element, 'hint') ?? '');
    };
    cy?.on('tap', (event) => onTap(elementOf(event)))
      .on('dbltap', (event) => onDoubleTap(elementOf(event)))
      .on('drag', '.memory', ({ target }) => onDrag(target as NodeSingular))
      .on('dragfree', '.memory', ({ target }) => onDrop(target as NodeSingular))
      .on('mouseover', '.memory, .spark, .relation, .named', (event) => hover(elementOf(event)))
      .on('mouseout', () => hover(null));
    return () => void cy?.off('tap dbltap drag dragfree mouseover mouseout');
  }, [cy]);
}

/** The topic that a dragged node is over, unless that is its own. */
function destinationOf({ boxes }: Plan, node: NodeSingular): Box | undefined {
  const { x, y } = node.position();
  return boxes.find(
    (box) =>
      Math.abs(2 * (x - box.x) - box.width) < box.width &&
      Math.abs(2 * (y - box.y) - box.height) < box.height &&
      box.topics.length > 0 &&
      !box.members.some(({ id }) => id === node.id()),
  );
}
