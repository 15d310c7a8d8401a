import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useSuccession } from '@/components/api/use-browse';
import { formatDate } from '@/components/format/times';
import { Section } from '@/components/ui/section';
import { lineOf } from '@/lib/core/label';
import type { Memory } from '@/lib/core/schemas/memory';
import { MemoryLink } from './memory-link';

/** Why a memory no longer holds, and what does. */
export function Superseded({ memory }: { memory: Memory }): ReactNode {
  const { id, supersededBy, validTo, merged } = memory;
  const successor = useSuccession(id).data?.items.find((each) => each.id === supersededBy);
  const date = validTo ? ` on ${formatDate(validTo)}` : '';
  if (!supersededBy && !validTo) return null;
  return (
    <p className="rounded border bg-page px-2.5 py-1.5 wrap-anywhere">
      {supersededBy ? (
        <>
          <span className="text-muted">{merged ? 'Merged into' : `Replaced${date} by`}</span>{' '}
          <MemoryLink id={supersededBy} className="text-accent underline">
            {successor ? lineOf(successor.label ?? successor.content, 200) : 'another memory'}
          </MemoryLink>
        </>
      ) : (
        `It ended${date}, and nothing replaced it.`
      )}
    </p>
  );
}

function periodOf({ status, validFrom, validTo, at }: Memory): string {
  if (status === 'trashed') return 'in the trash';
  const since = validFrom ?? at;
  if (!validTo) return `since ${formatDate(since)}`;
  const isSaidLater = Date.parse(since) > Date.parse(validTo);
  return `${isSaidLater ? 'until' : `${formatDate(since)} to`} ${formatDate(validTo)}`;
}

/** The dated line of a fact's values, when it has had more than one. */
export function Values({ memory }: { memory: Memory }): ReactNode {
  const values = useSuccession(memory.id).data?.items ?? [];
  if (values.length < 2 || memory.merged) return null;
  return (
    <Section title="Over time">
      <ol className="ml-1">
        {values.map((each) => {
          const text = lineOf(each.value ?? each.content, 120);
          const holds = each.status === 'active' || each.status === 'archived';
          return (
            <li
              key={each.id}
              className="relative flex justify-between gap-3 pb-1.5 pl-4 wrap-anywhere before:absolute before:top-2.5 before:left-0 before:h-full before:border-l before:border-line last:pb-0 last:before:hidden"
            >
              <span
                className={clsx(
                  'absolute top-1.5 -left-[3.5px] size-2 rounded-full',
                  holds ? 'bg-good' : 'bg-edge',
                )}
              />
              {each.id === memory.id ? (
                <strong className="font-semibold">{text}</strong>
              ) : (
                <MemoryLink id={each.id}>{text}</MemoryLink>
              )}
              <span className="shrink-0 text-sm/5 text-muted tabular-nums">{periodOf(each)}</span>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
