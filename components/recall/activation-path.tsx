import { CornerDownRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { relationName } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import type { ActivationStep, Link } from '@/lib/core/schemas/recall';

const LINKS: Partial<Record<Link, string>> = {
  next: 'next message',
  previous: 'message before',
  source: 'its source',
  derived: 'learned from it',
};

/** The way that activation took from a match to this result. */
export function ActivationPath({ steps = [] }: { steps?: ActivationStep[] }): ReactNode {
  if (steps.length === 0) return null;
  return (
    <p className="mt-0.5 flex gap-1 text-sm wrap-anywhere text-muted">
      <CornerDownRight className="mt-0.5 size-3 text-spread" />
      <span>
        Reached from{' '}
        {steps.map(({ from, label, link }, index) => (
          <Fragment key={index}>
            {index > 0 && ' '}
            <MemoryLink
              id={from}
              className="underline decoration-edge underline-offset-2 hover:text-accent"
            >
              “{label}”
            </MemoryLink>
            {' → '}
            {LINKS[link] ?? relationName(link)}
          </Fragment>
        ))}
      </span>
    </p>
  );
}
