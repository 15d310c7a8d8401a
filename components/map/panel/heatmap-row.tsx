import clsx from 'clsx';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode } from '@/lib/core/schemas/graph';
import { STEP_CLASSES } from '../scale-legend';
import { stepOf } from '../strength-scale';
import { reveal } from './reveal';

interface HeatmapRowProps {
  node: GraphNode;
  perspectives: string[];
  isChosen: boolean;
  onChoose: (perspective?: string) => void;
}

/** Its cells are a shortcut for the mouse: by key, choose the column and expand the row. */
export function HeatmapRow({ node, perspectives, isChosen, onChoose }: HeatmapRowProps): ReactNode {
  return (
    <tr ref={isChosen ? reveal : null} className={clsx(isChosen && 'rounded-sm ring ring-accent')}>
      <th scope="row" title={node.label} className="max-w-0 p-0 text-left font-normal">
        <button
          type="button"
          aria-pressed={isChosen}
          className="flex h-7 w-full items-center gap-1 pr-1 -outline-offset-2 hover:text-accent aria-pressed:pl-1.5 aria-pressed:text-accent"
          onClick={() => onChoose()}
        >
          <span className="truncate">{node.label}</span>
          {node.faded && <CircleDashed role="img" aria-label="faded" className="text-muted" />}
        </button>
      </th>
      {perspectives.map((name) => {
        const text = (node.strengths[name] ?? 0).toFixed(1);
        const applies = text !== '0.0';
        return (
          <td
            key={name}
            className={clsx(
              'cursor-pointer rounded-sm text-center tabular-nums ring-ink hover:ring',
              applies ? STEP_CLASSES[stepOf(Number(text))] : 'text-muted',
            )}
            onClick={() => onChoose(name)}
          >
            {applies ? text : '–'}
          </td>
        );
      })}
    </tr>
  );
}
