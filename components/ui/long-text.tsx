import { useState, type ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';

const STEP_CHARS = 50_000;

/** Text of any length. It is laid out a part at a time, since a megabyte would stall the page. */
export function LongText({ text, firstChars }: { text: string; firstChars: number }): ReactNode {
  const [shownChars, setShownChars] = useState(firstChars);
  return (
    <span className="wrap-anywhere whitespace-pre-wrap">
      {text.slice(0, shownChars)}
      {text.length > shownChars && (
        <>
          …{' '}
          <button
            type="button"
            className="font-sans text-sm font-normal text-accent underline"
            onClick={() => setShownChars(shownChars + STEP_CHARS)}
          >
            Show more ({countOf(text.length - shownChars, 'character')} left)
          </button>
        </>
      )}
    </span>
  );
}
