import { useMemo, type ReactNode } from 'react';
import { changedFields, describeField } from '@/components/memory-form/fields';
import { LongText } from '@/components/ui/long-text';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { diffText, isRewrite, joinPhrases } from './diff-text';

interface StateDiffProps {
  /** Null for a first version, of which only the text is shown. */
  before: MemoryState | null;
  after: MemoryState;
}

/** Each field that differs between two versions, word by word unless it was rewritten. */
export function StateDiff({ before, after }: StateDiffProps): ReactNode {
  const box = 'rounded border bg-page px-2.5 py-1.5 text-ink';
  if (!before)
    return (
      after.content.trim() && (
        <p className={box}>
          <LongText text={after.content} firstChars={300} />
        </p>
      )
    );
  return changedFields(before, after).map((field) => (
    <p key={field.name} className={box}>
      {field.name !== 'content' && <span className="mr-2 text-muted">{field.label}</span>}
      <WordDiff before={describeField(field, before)} after={describeField(field, after)} />
    </p>
  ));
}

function WordDiff({ before, after }: { before: string; after: string }): ReactNode {
  const pieces = useMemo(() => diffText(before, after), [before, after]);
  const rewritten = useMemo(() => isRewrite(before, pieces), [before, pieces]);
  if (rewritten)
    return (
      <span className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1">
        <span className="text-sm text-muted">Before</span>
        <del className="rounded-xs bg-bad/15 px-1 no-underline">
          <LongText text={before} firstChars={500} />
        </del>
        <span className="text-sm text-muted">After</span>
        <ins className="rounded-xs bg-good/15 px-1 no-underline">
          <LongText text={after} firstChars={500} />
        </ins>
      </span>
    );
  return joinPhrases(pieces).map(({ change, text }, index) => {
    const words = <LongText text={text} firstChars={500} />;
    if (change === 'added')
      return (
        <ins
          key={index}
          className="rounded-xs bg-good/15 px-0.5 decoration-good underline-offset-2"
        >
          {words}
        </ins>
      );
    if (change === 'removed')
      return (
        <del key={index} className="rounded-xs bg-bad/15 px-0.5 decoration-bad has-[+ins]:mr-1.5">
          {words}
        </del>
      );
    return <span key={index}>{words}</span>;
  });
}
