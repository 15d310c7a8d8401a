import { Signpost, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRunLog } from '@/components/api/use-runs';
import type { ListQuery } from '@/components/api/use-list';
import { formatDate, formatTime } from '@/components/format/times';
import { Select, type Option } from '@/components/ui/select';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { LogEntry, LogKind } from '@/lib/core/schemas/run-details';
import { LogText } from './log-text';
import { useRunsUrl } from './runs-url';
import { TaskLink } from './task-link';
import type { Plan } from './tree/rows';
import { useAgentNames } from './use-agent-names';
import { formatClock } from './wording';

const KINDS: Option<LogKind | null>[] = [
  { value: null, label: 'Everything' },
  { value: 'problem', label: 'Problems' },
  { value: 'decision', label: 'Decisions' },
];

const MARKS = {
  event: null,
  problem: <TriangleAlert role="img" aria-label="Problem" className="text-bad" />,
  decision: <Signpost role="img" aria-label="Decision" className="text-accent" />,
};

export function RunLog({ id, plan }: { id: string; plan: Plan }): ReactNode {
  const [{ log: kind }, setUrl] = useRunsUrl();
  const log = useRunLog(id, { kind });
  return (
    <section aria-label="Log" className="-mt-px flex min-h-48 flex-1 flex-col border-t">
      <div className="flex items-center justify-between px-4 pt-2.5 pb-1.5 text-sm">
        <h2 className="font-semibold text-muted">Log</h2>
        <Select
          label="Kind of entry"
          value={kind}
          options={KINDS}
          onChange={(chosen) => void setUrl({ log: chosen }, { history: 'replace' })}
        />
      </div>
      <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto px-4 pb-3 -outline-offset-2">
        <LogLines log={log} plan={plan} />
      </div>
    </section>
  );
}

/** With a `plan`, each line names its task. A day is named where it changes. */
export function LogLines({ log, plan }: { log: ListQuery<LogEntry>; plan?: Plan }): ReactNode {
  const nameOf = useAgentNames();
  if (!log.data) return <Pending query={log} />;
  const { items } = log.data;
  if (items.length === 0) return <p className="text-muted">Nothing so far.</p>;
  const today = new Date(log.dataUpdatedAt).toISOString();
  return (
    <>
      <ol className="space-y-1">
        {items.map(({ id, kind, task, text, by, at }, index) => {
          const title = task && plan?.byId.get(task)?.title;
          const day = formatDate(at);
          return (
            <li key={id}>
              {day !== formatDate(items[index - 1]?.at ?? today) && (
                <p className="py-1 text-sm font-medium text-muted">{day}</p>
              )}
              <div className="flex gap-2">
                <time dateTime={at} title={formatTime(at)} className="text-muted tabular-nums">
                  {formatClock(at)}
                </time>
                <span className="flex h-5 w-3.5 shrink-0 items-center">{MARKS[kind]}</span>
                <p className="min-w-0 wrap-anywhere">
                  {title && (
                    <TaskLink id={task} className="mr-2 font-semibold hover:underline">
                      {title}
                    </TaskLink>
                  )}
                  <LogText text={text} author={by && nameOf(by)} />
                </p>
              </div>
            </li>
          );
        })}
      </ol>
      <ShowMore list={log} />
    </>
  );
}
