import { CircleAlert, Hourglass, Workflow } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { useSteerRun } from '@/components/api/use-runs';
import { countOf } from '@/components/format/numbers';
import { Allowed } from '@/components/people/allowed';
import { hrefOf } from '@/components/scope/scope-url';
import { Button } from '@/components/ui/button';
import { ORCHESTRATOR_AGENT } from '@/lib/core/runs/orchestration';
import { percent } from '@/lib/core/runs/verdict';
import type { OrchestratorSummary } from '@/lib/core/schemas/orchestrator';
import type { RunSummary } from '@/lib/core/schemas/run';
import { PlayDemoRun } from './demo-run';
import { NOTICE } from './run-notices';
import { useOpenTask } from './runs-url';
import type { Plan } from './tree/rows';

const KINDS = {
  local: 'Without a model: each agent writes a cited briefing from its memory',
  model: 'With the connected model',
};

function doing({ phase, pieces, piecesRead, contextUsed, sleeps }: OrchestratorSummary): string {
  if (phase === 'reading') return `reading the input, ${piecesRead} of ${countOf(pieces, 'piece')}`;
  if (phase === 'planning') return 'planning';
  if (phase === 'asleep') return 'asleep until something changes';
  const slept = sleeps > 0 ? `, after ${countOf(sleeps, 'sleep')}` : '';
  return `${percent(contextUsed)} of its own context used${slept}`;
}

/** For a run that the built-in orchestrator carries out: what kind of work it does, and why it waits. */
export function OrchestratorBar({ run, plan }: { run: RunSummary; plan: Plan }): ReactNode {
  const steer = useSteerRun(run.id);
  const open = useOpenTask();
  const isWorkerDown = useStatus().data?.worker === 'down';
  const { orchestrator } = run;
  if (!orchestrator) return null;
  const { hold, reasoner, rehearsal } = orchestrator;
  const isLive = run.finishedAt === null;
  const last = plan.tasks.findLast(({ status, subtree }) => status === 'done' && !subtree);
  const failed = plan.tasks.find(
    ({ status, subtree }) =>
      !subtree && (status === 'failed' || (status === 'aborted' && run.counts.running === 0)),
  );
  const state = isWorkerDown ? 'waiting for a worker' : doing(orchestrator);
  return (
    <>
      <div className={NOTICE}>
        <span className="flex items-center gap-1.5 font-medium">
          <Workflow /> Built-in orchestrator
        </span>
        <p className="min-w-0 flex-1 text-muted @max-2xl:basis-full">
          {[KINDS[reasoner], rehearsal && 'slowed down for the demo', isLive && state]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <div className="flex items-center gap-3 empty:hidden @max-2xl:mt-1">
          {!rehearsal && run.startedAt && (
            <Link
              href={hrefOf('/memories', { agent: ORCHESTRATOR_AGENT })}
              className="text-accent hover:underline"
            >
              Its memory
            </Link>
          )}
          {rehearsal && !isLive && <PlayDemoRun label="Play it again" />}
          {run.status === 'done' && last && (
            <Button tone="primary" onClick={() => open(last.id, 'artifacts')}>
              Read the result
            </Button>
          )}
        </div>
      </div>
      {failed && !hold && (
        <div className={NOTICE}>
          <span className="flex items-center gap-1.5 font-medium text-bad">
            <CircleAlert /> {failed.status === 'failed' ? 'A task failed' : 'A task was stopped'}
          </span>
          <p className="min-w-48 flex-1 wrap-anywhere">{failed.title}</p>
          <Button onClick={() => open(failed.id)}>See why</Button>
        </div>
      )}
      {hold && run.status !== 'cancelled' && (
        <div role="alert" className={NOTICE}>
          <span className="flex items-center gap-1.5 font-medium text-bad">
            {hold.cause === 'budget' ? <Hourglass /> : <CircleAlert />}
            {hold.cause === 'budget' ? 'Waiting for the budget' : 'It could not go on'}
          </span>
          <p className="min-w-48 flex-1 wrap-anywhere">{hold.text}</p>
          <Allowed needs="writer">
            <Button onClick={() => steer.mutate('resume')}>Try again</Button>
          </Allowed>
        </div>
      )}
    </>
  );
}
