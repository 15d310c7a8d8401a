import { CornerDownRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { relationName } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import type { Link, RecallResult } from '@/lib/core/schemas/recall';

const LINKS: Partial<Record<Link, string>> = {
  next: 'next message',
  previous: 'message before',
  source: 'its source',
  derived: 'learned from it',
};

/** With a smaller share of the score, activation is not why a result is here. */
const SMALLEST_SHARE = 0.1;

/** The way that activation took from a match to this result. */
export function ActivationPath({ result }: { result: RecallResult }): ReactNode {
  const { activationPath: steps = [], parts, score } = result;
  if (steps.length === 0 || (parts?.activation ?? 0) < SMALLEST_SHARE * score) return null;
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
