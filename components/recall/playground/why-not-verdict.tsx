import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemory } from '@/components/api/use-memory';
import { useWhyNot } from '@/components/api/use-recalls';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryQuote } from '@/components/memories/memory-quote';
import { useScope } from '@/components/scope/scope-context';
import { IconButton } from '@/components/ui/button';
import { Problem } from '@/components/ui/states';
import type { RecallRequest, WhyNot } from '@/lib/core/schemas/recall';
import { CAUSES } from './cause-badge';
import { useRecallUrl } from '../recall-url';
import { ScoreBar } from '../score-bar';

/** The one reason why the playground's recall leaves a memory out. */
export function WhyNotVerdict({
  id,
  request,
}: {
  id: string;
  request: RecallRequest | null;
}): ReactNode {
  const { agent } = useScope();
  const [, setUrl] = useRecallUrl();
  const memory = useMemory(id);
  const verdict = useWhyNot(agent.id, request, id);
  return (
    <section
      aria-label="Verdict"
      className="relative z-1 lg:sticky lg:top-0 space-y-2 border-b bg-panel px-4 py-3 shadow-[inset_2px_0_var(--accent)]"
    >
      <h2 className="text-sm font-semibold text-muted">Why not this one?</h2>
      <IconButton
        icon={X}
        label="Close the verdict"
        className="absolute top-2 right-2"
        onClick={() => void setUrl({ why: null })}
      />
      {memory.data && (
        <MemoryLink id={id} className="block hover:text-accent">
          <MemoryQuote memory={memory.data} />
        </MemoryLink>
      )}
      <Problem error={memory.error ?? verdict.error} />
      {!request && <p className="text-accent">Type the query that should have found it.</p>}
      {verdict.data && <Cause verdict={verdict.data} />}
    </section>
  );
}

function Cause({
  verdict: { cause, reason, score, parts, other },
}: {
  verdict: WhyNot;
}): ReactNode {
  const { name, icon: Icon } = CAUSES[cause];
  return (
    <div role="status" className="flex gap-x-6 gap-y-1.5 @max-2xl:flex-col">
      <div className="flex-1 wrap-anywhere">
        <p className="flex items-center gap-1.5 font-semibold text-accent">
          <Icon /> {name}
        </p>
        <p>
          {reason}{' '}
          {other && (
            <MemoryLink id={other} className="text-accent underline">
              Open the other one
            </MemoryLink>
          )}
        </p>
      </div>
      {score !== undefined && (
        <div className="shrink-0 @2xl:w-68">
          <ScoreBar score={score} parts={parts} />
        </div>
      )}
    </div>
  );
}
