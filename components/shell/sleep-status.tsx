import { CircleCheck, CirclePause, Clock, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useLastSleep } from '@/components/api/use-sleeps';
import { formatAgo, formatUpcoming } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { SleepButton } from './sleep-button';

export function SleepStatus(): ReactNode {
  const { agent, href } = useScope();
  const { data: sleep, dataUpdatedAt: nowMs } = useLastSleep(agent.id);
  if (sleep === undefined) return null;
  const toReport = (badge: ReactNode): ReactNode => (
    <Link
      href={href('/sleep', { sleep: sleep?.id })}
      prefetch={false}
      className="flex h-6 items-center hover:*:underline"
    >
      {badge}
    </Link>
  );
  return (
    <section aria-label="Sleep" className="grid grid-cols-1 gap-1 pt-1 *:not-last:px-1">
      {sleep?.status === 'failed' && (
        <div role="alert" className="text-sm text-muted">
          {toReport(
            <Badge icon={TriangleAlert} tone="bad">
              The last sleep failed
            </Badge>,
          )}
          <p className="max-h-24 overflow-y-auto wrap-anywhere">{sleep.error}</p>
        </div>
      )}
      {sleep?.status === 'done' &&
        sleep.finishedAt &&
        toReport(
          sleep.postponed && Date.parse(sleep.postponed.until) > nowMs ? (
            <Badge icon={CirclePause}>Learning waits for budget</Badge>
          ) : (
            <Badge icon={CircleCheck}>Slept {formatAgo(sleep.finishedAt, nowMs)}</Badge>
          ),
        )}
      <Badge icon={Clock}>
        {agent.nextSleepAt
          ? `Next sleep ${formatUpcoming(agent.nextSleepAt, nowMs)}`
          : 'Sleeps on request only'}
      </Badge>
      <SleepButton className="mt-1.5" />
    </section>
  );
}
