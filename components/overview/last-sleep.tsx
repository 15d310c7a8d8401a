import type { ReactNode } from 'react';
import { isUnderWay, useLastSleep } from '@/components/api/use-sleeps';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatAgo, formatUpcoming } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { sectionsIn, sectionWord } from '@/components/sleep/words';
import { Pending, Problem } from '@/components/ui/states';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { Tile, TileLink, TileNote } from './tile';

export function LastSleep(): ReactNode {
  const { agent, href } = useScope();
  const query = useLastSleep(agent.id);
  const { data: sleep, dataUpdatedAt: nowMs } = query;
  const next = agent.nextSleepAt
    ? `The next is ${formatUpcoming(agent.nextSleepAt, nowMs)}.`
    : 'It sleeps when you ask it to.';
  const changed = sleep ? sectionsIn(sleep.counts) : [];
  return (
    <Tile
      title="Last sleep"
      aside={
        sleep && <TileLink href={href('/sleep', { sleep: sleep.id })}>Read its report</TileLink>
      }
    >
      {sleep === undefined && <Pending query={query} />}
      {sleep === null && (
        <TileNote>
          {agent.name} has not slept yet. {next}
        </TileNote>
      )}
      {sleep && (
        <>
          <TileNote>
            {describe(agent.name, sleep, nowMs)} {next}
          </TileNote>
          {sleep.error && (
            <div className="px-4 pb-2">
              <Problem error={new Error(sleep.error)} />
            </div>
          )}
          {changed.length > 0 && (
            <dl className="grid grid-cols-3 gap-2 px-4 pt-1 pb-2">
              {changed.map((section) => (
                <div key={section} className="flex flex-col-reverse">
                  <dt className="text-sm text-muted">{sectionWord(section, sleep.counts)}</dt>
                  <dd className="text-xl font-semibold tabular-nums">
                    {formatCount(sleep.counts[section])}
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </>
      )}
    </Tile>
  );
}

function describe(name: string, sleep: SleepSummary, nowMs: number): string {
  if (isUnderWay(sleep)) return `${name} is sleeping now.`;
  const when = formatAgo(sleep.finishedAt ?? sleep.createdAt, nowMs).replace(
    /^(?=.*\d{4}$)/,
    'on ',
  );
  if (sleep.status === 'failed') return `${name}’s sleep failed ${when}.`;
  if (sleep.status !== 'done') return `${name} slept ${when}, and that was ${sleep.status}.`;
  const read =
    sleep.tally.read > 0
      ? `read ${countOf(sleep.tally.read, 'new memory')}`
      : 'had nothing new to read';
  return `${name} slept ${when} and ${read}.`;
}
