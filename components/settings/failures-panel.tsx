import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useModelFailures } from '@/components/api/use-model';
import { formatTime } from '@/components/format/times';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import { Panel } from './panel';
import { useAgentName } from './use-agent-name';
import { PURPOSE_NAMES } from './words';

export function FailuresPanel(): ReactNode {
  const list = useModelFailures();
  const nameOf = useAgentName();
  return (
    <Panel title="Failed calls" about="The latest, with their causes. Their messages are kept.">
      {!list.data && <Pending query={list} />}
      {list.data?.total === 0 && (
        <p className="flex items-center gap-1.5 text-muted">
          <CircleCheck className="text-good" /> No call has failed.
        </p>
      )}
      <ul className="divide-y empty:hidden">
        {list.data?.items.map(({ id, at, agent, purpose, model, cause }) => (
          <li key={id} className="flex gap-2.5 py-2 first:pt-0 last:pb-0">
            <TriangleAlert className="mt-[3px] text-bad" />
            <div className="min-w-0 wrap-anywhere">
              <p>{cause}</p>
              <p className="text-sm text-muted">
                {[formatTime(at), agent && nameOf(agent), PURPOSE_NAMES[purpose], model]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </Panel>
  );
}
