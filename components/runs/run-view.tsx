import { SearchX } from 'lucide-react';
import Link from 'next/link';
import { useMemo, type ReactNode } from 'react';
import { ApiError } from '@/components/api/client';
import { useRun } from '@/components/api/use-runs';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { Split } from '@/components/ui/split';
import { Empty, Pending } from '@/components/ui/states';
import { MemoryPanel } from './memory-panel';
import { OrchestratorBar } from './orchestrator-bar';
import { RunHeader } from './run-header';
import { RunLog } from './run-log';
import { RunNotices } from './run-notices';
import { useRunsHref, useRunsUrl } from './runs-url';
import { TaskPanel } from './task/task-panel';
import { planOf } from './tree/rows';
import { Tasks } from './tree/tasks';

export function RunView({ id }: { id: string }): ReactNode {
  const [url] = useRunsUrl();
  const query = useRun(id);
  const run = query.data;
  const plan = useMemo(() => planOf(run?.tasks ?? []), [run?.tasks]);
  if (!run || isMissing(query.error)) return <Unloaded thing="run" query={query} />;

  // The server's clock may be ahead of the browser's.
  const nowMs = Math.max(query.dataUpdatedAt, Date.parse(run.updatedAt));
  const task = plan.byId.get(url.task ?? '');
  const panel = url.memory ? (
    <MemoryPanel id={url.memory} />
  ) : (
    task && <TaskPanel run={run} plan={plan} task={task} nowMs={nowMs} />
  );
  return (
    <>
      <RunHeader run={run} nowMs={nowMs} />
      <Split inspector={panel}>
        <OrchestratorBar run={run} plan={plan} />
        <RunNotices run={run} plan={plan} />
        <Tasks run={run} plan={plan} nowMs={nowMs} />
        <RunLog id={id} plan={plan} />
      </Split>
    </>
  );
}

function isMissing(error: Error | null): boolean {
  return error instanceof ApiError && (error.status === 404 || error.status === 400);
}

interface UnloadedProps {
  thing: 'run' | 'task';
  query: { error: Error | null; refetch: () => unknown };
}

export function Unloaded({ thing, query }: UnloadedProps): ReactNode {
  const href = useRunsHref();
  const back = (
    <Button asChild>
      <Link href={href()}>All runs</Link>
    </Button>
  );
  return (
    <>
      <PageHeader title="Runs" />
      {isMissing(query.error) ? (
        <Empty icon={SearchX} title={`There is no such ${thing}`} actions={back}>
          It may have been removed.
        </Empty>
      ) : (
        <Pending query={query} />
      )}
    </>
  );
}
