import { Hand, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import type { RunSummary } from '@/lib/core/schemas/run';
import { Collection } from './collection';
import { useOpenTask, useRunsUrl } from './runs-url';
import { needsPerson, type Plan } from './tree/rows';
import { formatClock } from './wording';

export const NOTICE = 'flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-2.5';

/** What holds a run up. Questions come before silences, and one is shown at a time. */
export function RunNotices({ run, plan }: { run: RunSummary; plan: Plan }): ReactNode {
  const [, setUrl] = useRunsUrl();
  const open = useOpenTask();
  const blocked = plan.tasks.filter(needsPerson);
  const first = blocked.find(({ silent }) => !silent) ?? blocked[0];
  return (
    <div role="status">
      {run.pause && (
        <div className={NOTICE}>
          <span className="flex items-center gap-1.5 font-medium">
            <Pause /> Paused by {run.pause.by} at {formatClock(run.pause.at)}
          </span>
          <span className="text-muted">Tasks are told to wait when they next report.</span>
          <Collection delivery={run.pause} />
        </div>
      )}
      {first && (
        <div className={NOTICE}>
          <span className="flex items-center gap-1.5 font-medium text-bad @max-lg:mr-auto">
            <Hand /> Needs your decision
          </span>
          <p className="line-clamp-2 min-w-0 flex-1 wrap-anywhere @max-lg:order-last @max-lg:basis-full">
            {first.question ?? `${first.title} ${first.silent ? 'has gone silent' : 'is blocked'}.`}
          </p>
          {blocked.length > 1 && (
            <Button tone="quiet" onClick={() => void setUrl({ show: 'attention', q: '' })}>
              {formatCount(blocked.length - 1)} more
            </Button>
          )}
          <Button tone="primary" onClick={() => open(first.id)}>
            {first.silent ? 'Decide' : 'Answer'}
          </Button>
        </div>
      )}
    </div>
  );
}
