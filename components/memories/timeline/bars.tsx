import clsx from 'clsx';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { KIND_COLORS } from '@/components/overview/kinds';
import { useFilters } from '../filters';
import { spanName } from './span-name';
import { overlaps, type Stack } from './stacks';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface BarsProps {
  stacks: Stack[];
  highest: number;
  /** The bar under the pointer or the focus. */
  onPoint: (index: number | null) => void;
}

/** A click chooses a bar's span, and a drag or a click with Shift several. */
export function Bars({ stacks, highest, onPoint }: BarsProps): ReactNode {
  const [{ from, to }, setFilters] = useFilters();
  const [drag, setDrag] = useState<[start: number, end: number] | null>(null);
  const [tabStop, setTabStop] = useState(0);
  const isChosen = (index: number): boolean =>
    drag
      ? index >= Math.min(...drag) && index <= Math.max(...drag)
      : !!(from ?? to) && overlaps(stacks[index]!, from, to);
  const chosen = [...stacks.keys()].filter(isChosen);

  function choose(...indexes: number[]): void {
    const span = { from: stacks[Math.min(...indexes)]?.from, to: stacks[Math.max(...indexes)]?.to };
    void setFilters(span.from === from && span.to === to ? { from: null, to: null } : span);
  }

  // A press that stays on one bar is a click.
  function endDrag(): void {
    if (drag && drag[0] !== drag[1]) choose(...drag);
    setDrag(null);
  }

  function step({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    if (STEPS[key])
      (currentTarget.children[tabStop + STEPS[key]] as HTMLElement | undefined)?.focus();
  }

  return (
    <div
      role="toolbar"
      aria-label="Spans of time"
      className="flex h-24 justify-center border-b select-none"
      onKeyDown={step}
      onPointerUp={endDrag}
      onPointerLeave={() => {
        endDrag();
        onPoint(null);
      }}
    >
      {stacks.map(({ parts, total, ...span }, index) => (
        <button
          key={span.from}
          type="button"
          tabIndex={index === Math.min(tabStop, stacks.length - 1) ? 0 : -1}
          aria-label={`${spanName(span.from, span.to)}: ${countOf(total, 'memory')}`}
          aria-pressed={isChosen(index)}
          className={clsx(
            'flex min-w-0 flex-1 flex-col-reverse items-center -outline-offset-2 hover:bg-selected aria-pressed:bg-selected @lg:px-px',
            chosen.length > 0 && !isChosen(index) && '*:opacity-35',
          )}
          onClick={({ shiftKey }) => choose(index, ...(shiftKey ? chosen : []))}
          onPointerDown={({ shiftKey, button }) => {
            if (!shiftKey && button === 0) setDrag([index, index]);
          }}
          onPointerEnter={() => {
            onPoint(index);
            if (drag) setDrag([drag[0], index]);
          }}
          onFocus={() => {
            setTabStop(index);
            onPoint(index);
          }}
          onBlur={() => onPoint(null)}
        >
          {parts.map(({ kind, count }) => (
            <span
              key={kind}
              className="min-h-px w-full max-w-16 last:rounded-t-xs"
              style={{ height: `${(100 * count) / highest}%`, background: KIND_COLORS[kind] }}
            />
          ))}
        </button>
      ))}
    </div>
  );
}
