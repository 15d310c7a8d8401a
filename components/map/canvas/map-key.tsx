import { Circle, CircleDashed, Diamond, Hexagon, Info, Square } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { Popover } from '@/components/ui/popover';

const SHAPES = [
  [Circle, 'Concept'],
  [Diamond, 'Schema'],
  [Hexagon, 'Procedure'],
  [Square, 'Fact or message'],
  [CircleDashed, 'Faded'],
] as const;

const MEANINGS = {
  Colour: 'Strength, as in the heatmap',
  Size: 'How many memories it rests on',
  Line: 'A relation; thicker is stronger',
  Dotted: 'Learned from',
  'Red, dashed': 'A contradiction',
  Click: 'Selects a node, line or topic name',
  'Double-click': 'Opens a topic, or a node’s sources',
  Drag: 'Moves a concept to another topic',
  'j, k, Enter': 'Next, previous, open',
  'Arrows, +, −, 0': 'Pan, zoom and fit the focused map',
};

export function MapKey(): ReactNode {
  const label = 'How to read the map';
  return (
    <Popover label={label} trigger={<IconButton icon={Info} label={label} />}>
      <div className="w-88 max-w-[calc(100vw-1rem)] space-y-3 p-3 text-sm">
        <ul className="flex flex-wrap gap-x-3 gap-y-1">
          {SHAPES.map(([Shape, name]) => (
            <li key={name} className="flex items-center gap-1">
              <Shape className="text-muted" /> {name}
            </li>
          ))}
        </ul>
        <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1">
          {Object.entries(MEANINGS).map(([mark, meaning]) => (
            <Fragment key={mark}>
              <dt className="text-muted">{mark}</dt>
              <dd>{meaning}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </Popover>
  );
}
