import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatTime } from '@/components/format/times';
import { KIND_NAMES } from '@/components/format/words';
import { MemoryMarks } from '@/components/memories/memory-line';
import { useLead } from '@/components/memories/use-lead';
import { PublisherBadge } from '@/components/recall/publisher-badge';
import { LongText } from '@/components/ui/long-text';
import { fileNameOf } from '@/lib/core/label';
import type { Memory } from '@/lib/core/schemas/memory';

/** Text up to this long reads well as a headline. */
const HEADLINE_CHARS = 100;

/** What a memory says. */
export function Heading({ memory }: { memory: Memory }): ReactNode {
  const title = memory.label ?? memory.title ?? fileNameOf(memory);
  const lead = useLead(memory);
  const byline = [
    KIND_NAMES[memory.kind],
    ...(memory.kind === 'episode' ? [lead, formatTime(memory.at)] : []),
    memory.tier === 'working' && 'working memory',
    typeof memory.confidence === 'number' && `confidence ${memory.confidence.toFixed(2)}`,
  ];
  const text = <LongText text={memory.content} firstChars={1_000} />;
  return (
    <div className="space-y-1.5 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-2 pr-7 text-sm text-muted">
        {byline.filter(Boolean).join(' · ')} <MemoryMarks memory={memory} />
        <PublisherBadge agent={memory.agent} />
      </p>
      <h2
        className={clsx(
          title || memory.content.length <= HEADLINE_CHARS ? 'text-xl font-semibold' : 'text-lg',
        )}
      >
        {title ?? text}
      </h2>
      {memory.path ? <File path={memory.path} content={memory.content} /> : title && <p>{text}</p>}
      <Clause lead="Applies when" texts={memory.conditions} />
      <Clause lead="Except" texts={memory.exceptions} />
      <Clause lead="When" texts={memory.trigger ? [memory.trigger] : []} />
      <ol className="list-decimal pl-6 marker:text-muted empty:hidden">
        {memory.steps?.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

/** In a fixed width, since its lines and indents are what Claude edits by. */
function File({ path, content }: { path: string; content: string }): ReactNode {
  return (
    <figure className="rounded border bg-page font-mono text-sm *:px-2.5 *:py-1.5">
      <figcaption className="border-b text-muted">{path}</figcaption>
      {content.trim() ? (
        <p>
          <LongText text={content} firstChars={1_000} />
        </p>
      ) : (
        <p className="font-sans text-muted">This file is empty.</p>
      )}
    </figure>
  );
}

function Clause({ lead, texts = [] }: { lead: string; texts?: string[] }): ReactNode {
  return (
    texts.length > 0 && (
      <p>
        <span className="text-muted">{lead}</span>{' '}
        <LongText text={texts.join('; ')} firstChars={500} />
      </p>
    )
  );
}
