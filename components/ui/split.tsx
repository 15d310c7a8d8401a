import clsx from 'clsx';
import { useState, type CSSProperties, type ReactNode } from 'react';

const WIDTH_PX = { min: 320, first: 410, max: 900 };
const STEP_PX: Record<string, number> = { ArrowLeft: 24, ArrowRight: -24 };

interface SplitProps {
  children: ReactNode;
  /** Stays beside the content; on a narrow screen it goes below. */
  side?: ReactNode;
  /** Takes the side's place; on a narrow screen it covers the content. */
  inspector?: ReactNode;
}

/** A page's content, with a resizable panel beside it. */
export function Split({ children, side, inspector }: SplitProps): ReactNode {
  const [widthPx, setWidthPx] = useState(WIDTH_PX.first);
  return (
    <div className="relative flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto">
        <div
          className={clsx(
            '@container flex min-w-0 flex-1 flex-col',
            side ? 'max-lg:shrink-0 max-lg:basis-auto' : 'min-h-0',
            inspector && 'max-lg:invisible',
          )}
        >
          {children}
        </div>
        {(inspector || side) && (
          <div
            style={{ '--width': `${widthPx}px` } as CSSProperties}
            className={clsx(
              'flex shrink-0 bg-panel lg:relative lg:w-(--width) lg:max-w-2/3 lg:border-l',
              inspector ? 'max-lg:absolute max-lg:inset-0' : 'max-lg:border-t',
            )}
          >
            <ResizeHandle widthPx={widthPx} onResize={setWidthPx} />
            {inspector || side}
          </div>
        )}
      </div>
    </div>
  );
}

function ResizeHandle(props: { widthPx: number; onResize: (widthPx: number) => void }): ReactNode {
  const resize = (widthPx: number): void =>
    props.onResize(Math.round(Math.min(WIDTH_PX.max, Math.max(WIDTH_PX.min, widthPx))));
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label="Panel width"
      aria-orientation="vertical"
      aria-valuemin={WIDTH_PX.min}
      aria-valuemax={WIDTH_PX.max}
      aria-valuenow={props.widthPx}
      className="absolute inset-y-0 -left-0.5 z-10 w-1.5 cursor-col-resize touch-none select-none hover:bg-accent/40 max-lg:hidden"
      onKeyDown={({ key }) => resize(props.widthPx + (STEP_PX[key] ?? 0))}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize(innerWidth - clientX);
      }}
    />
  );
}
