import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { MemoryLink } from '@/components/inspector/memory-link';
import { citedNumbers, replaceCitations } from '@/lib/core/chat/citations';
import { shorten } from '@/lib/core/label';
import type { Offered } from '@/lib/core/schemas/chat';

const CITATION = '#citation-';
const LABEL_CHARS = 120;

const PROSE = clsx(
  'space-y-2 wrap-anywhere',
  '[&_ol]:list-decimal [&_ol]:pl-5 [&_ul]:list-disc [&_ul]:pl-5 [&_li]:my-0.5',
  '[&_blockquote]:border-l-2 [&_blockquote]:border-edge [&_blockquote]:pl-3',
  '[&_code]:rounded [&_code]:bg-selected [&_code]:px-1 [&_code]:font-mono [&_code]:text-sm',
  '[&_pre]:rounded [&_pre]:bg-selected [&_pre]:p-3 [&_pre]:whitespace-pre-wrap [&_pre_code]:p-0',
  '[&_td]:border [&_td]:px-2 [&_td]:py-1 [&_th]:border [&_th]:px-2 [&_th]:py-1 [&_th]:text-left',
);

/** What an answer cites, in the order in which it does. */
export function citationsOf<Each extends Offered>(
  answer: string,
  recalled: readonly Each[],
): Each[] {
  return citedNumbers(answer).flatMap((number) =>
    recalled.filter((each) => each.number === number),
  );
}

/** Whether it held when the answer was given, and no longer does. */
export function hasChanged({ memory, outdated }: Offered): boolean {
  return memory.status === 'trashed' || (memory.status === 'superseded' && !outdated);
}

export function CitationMark({ place, changed }: { place: number; changed: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex h-4 min-w-4 shrink-0 items-center justify-center rounded-sm bg-selected px-1 text-xs font-semibold tabular-nums',
        changed ? 'text-muted line-through' : 'text-accent',
      )}
    >
      {place}
    </span>
  );
}

function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

interface AnswerProps {
  text: string;
  recalled: readonly Offered[];
  /** Shows a link to a `#…` that is no citation. Without this, only its text shows. */
  renderAnchor?: (href: string, children: ReactNode) => ReactNode;
}

/** Markdown without HTML. An image would be fetched unasked, so only its description shows. */
export function Answer({ text, recalled, renderAnchor }: AnswerProps): ReactNode {
  const cited = useMemo(() => citationsOf(text, recalled), [text, recalled]);
  const components = useMemo(
    (): Components => ({
      ...{ h1: Heading, h2: Heading, h3: Heading, h4: Heading, h5: Heading, h6: Heading },
      img: ({ alt }) => alt,
      input: ({ checked }) => (checked ? '☑' : '☐'),
      a({ href = '', children }) {
        const place = cited.findIndex(({ number }) => href === CITATION + number);
        const citation = cited[place];
        if (!citation) {
          if (!href || href.startsWith('#')) return renderAnchor?.(href, children) ?? children;
          return (
            <a
              href={href}
              title={href}
              target="_blank"
              rel="noreferrer"
              className="text-accent underline"
            >
              {children}
            </a>
          );
        }
        const label = shorten(citation.memory.content, LABEL_CHARS);
        return (
          <MemoryLink id={citation.memory.id} className="mr-0.5 rounded-sm hover:brightness-95">
            <span aria-hidden title={label}>
              <CitationMark place={place + 1} changed={hasChanged(citation)} />
            </span>
            <span className="sr-only">{`Citation ${place + 1}: ${label}`}</span>
          </MemoryLink>
        );
      },
    }),
    [cited, renderAnchor],
  );
  const linked = replaceCitations(text, (number) =>
    cited.some((each) => each.number === number)
      ? `[${number}](${CITATION}${number})`
      : `\\[${number}]`,
  );
  return (
    <div className={PROSE}>
      <Markdown remarkPlugins={[remarkGfm]} components={components}>
        {linked}
      </Markdown>
    </div>
  );
}
