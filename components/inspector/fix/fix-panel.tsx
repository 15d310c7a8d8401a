import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatUses } from '@/components/format/numbers';
import { MemoryQuote } from '@/components/memories/memory-quote';
import type { Memory } from '@/lib/core/schemas/memory';
import { Lineage } from '../summary/lineage';
import { ApplyFix } from './apply-fix';
import { ChangedForm } from './changed-form';
import { EraseForm } from './erase-form';
import { Footer } from './footer';

const VERDICTS = [
  { value: 'never_true', name: 'Never true', about: 'It was misheard, made up or a mistake.' },
  { value: 'changed', name: 'Changed on a date', about: 'It was true, and stays as history.' },
  { value: 'erase', name: 'Erase', about: 'No trace of it may stay. There is no undo.' },
] as const;
type Verdict = (typeof VERDICTS)[number]['value'];

function verdictsFor({ kind, status }: Memory): Verdict[] {
  if (status === 'trashed') return ['erase'];
  const canChange = kind === 'fact' && status !== 'superseded';
  return canChange ? ['never_true', 'changed', 'erase'] : ['never_true', 'erase'];
}

/** From a wrong belief to its source and what depends on it, a verdict, and its effect. */
export function FixPanel({ memory, onClose }: { memory: Memory; onClose: () => void }): ReactNode {
  const offered = verdictsFor(memory);
  const [verdict, setVerdict] = useState<Verdict | null>(offered.length === 1 ? 'erase' : null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section aria-label="Fix" className="mb-0! flex flex-1 flex-col gap-4">
      <h2 ref={heading} tabIndex={-1} className="-mt-0.5 text-lg font-semibold outline-none">
        Fix a wrong belief
      </h2>
      <div className="rounded border bg-page px-2.5 py-1.5">
        <MemoryQuote memory={memory} />
        <p className="text-sm text-muted">It was {formatUses(memory.uses)} in answers or tasks.</p>
      </div>
      <Lineage memory={memory} side="sourceOf" none="It has no source: it was stored as it is." />
      <Lineage
        memory={memory}
        side="derivedFrom"
        none="Nothing else was learned from the memory you are fixing."
      />
      <fieldset>
        <legend className="pb-2 text-sm font-semibold text-muted">What is wrong with it?</legend>
        <div className="space-y-1.5">
          {VERDICTS.filter(({ value }) => offered.includes(value)).map(({ value, name, about }) => (
            <label
              key={value}
              className="flex cursor-pointer items-center gap-2.5 rounded border px-2.5 py-1 hover:bg-selected has-checked:border-accent has-checked:bg-selected"
            >
              <input
                type="radio"
                name="verdict"
                className="accent-accent"
                checked={verdict === value}
                onChange={() => setVerdict(value)}
              />
              <span>
                <span className="block font-semibold">{name}</span>{' '}
                <span className="block text-sm text-muted">{about}</span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {!verdict && memory.kind === 'episode' && (
        <p className="text-sm text-muted">
          If it was true once and has changed, open the fact that it led to, and fix that.
        </p>
      )}
      {verdict === 'never_true' && <ApplyFix memory={memory} fix={{ verdict }} onClose={onClose} />}
      {verdict === 'changed' && <ChangedForm memory={memory} onClose={onClose} />}
      {verdict === 'erase' && <EraseForm memory={memory} onClose={onClose} />}
      {!verdict && <Footer onCancel={onClose} />}
    </section>
  );
}
