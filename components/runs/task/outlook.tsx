import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAgo } from '@/components/format/times';
import { LongText } from '@/components/ui/long-text';
import { percent, projectedProgress } from '@/lib/core/runs/verdict';
import type { Delivery, Order, TaskSummary } from '@/lib/core/schemas/run';
import { Collection } from '../collection';
import { formatClock } from '../wording';

const ORDERS: Record<Order['action'], string> = {
  split: 'ordered it to stop and be split',
  reassign: 'reassigned it',
  retry: 'ordered a new attempt',
  cancel: 'cancelled it',
  continue: 'let it continue',
};

function warningOf(task: TaskSummary, nowMs: number): string | null {
  const { progress, contextUsed, reportedAt } = task;
  if (task.silent && reportedAt)
    return `It has gone silent. Last report: ${formatAgo(reportedAt, nowMs)}.`;
  if (task.subtree || !task.atRisk || contextUsed === null) return null;
  const reach = percent(projectedProgress({ progress, contextUsed }));
  const told = task.verdict === 'abort' && !task.order ? ' It has been told to stop.' : '';
  return `At this pace its context fills at ${reach} done.${told}`;
}

/** What is wrong with a task, and what people have told it. */
export function Outlook({ task, nowMs }: { task: TaskSummary; nowMs: number }): ReactNode {
  const warning = warningOf(task, nowMs);
  const { answer, order } = task;
  return (
    <>
      {warning && (
        <p className="flex gap-1.5 text-bad">
          <TriangleAlert className="mt-[3px]" /> {warning}
        </p>
      )}
      {answer && (
        <Sent delivery={answer} what="answered">
          {answer.question && <p className="line-clamp-3 text-muted">{answer.question}</p>}
          <LongText text={answer.text} firstChars={300} />
        </Sent>
      )}
      {order && <Sent delivery={order} what={ORDERS[order.action]} />}
    </>
  );
}

function Sent(props: { delivery: Delivery; what: string; children?: ReactNode }): ReactNode {
  const { delivery, what, children } = props;
  return (
    <div
      className={clsx(
        'space-y-1 rounded border bg-page px-3 py-2 wrap-anywhere',
        !delivery.collectedAt && 'border-accent/50',
      )}
    >
      <p className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
        <span>
          {delivery.by} {what} at {formatClock(delivery.at)}
        </span>
        <Collection delivery={delivery} />
      </p>
      {children}
    </div>
  );
}
