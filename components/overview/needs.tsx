import clsx from 'clsx';
import {
  ChevronDown,
  ChevronRight,
  CircleCheck,
  MessageSquareOff,
  type LucideIcon,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { useLiveRuns } from '@/components/api/use-overview';
import { feedbackCommand } from '@/components/connect/curl-command';
import { useScope } from '@/components/scope/scope-context';
import { CodeBlock } from '@/components/ui/code-block';
import type { Glance } from '@/lib/core/schemas/overview';
import { needsOf } from './needs-of';
import { Tile } from './tile';

const ROW = 'flex items-center gap-2.5 px-4 py-1.5 -outline-offset-2 hover:bg-selected';

export function Needs({ glances }: { glances: Glance[] }): ReactNode {
  const { agent } = useScope();
  const needs = needsOf(glances, useLiveRuns().data?.items ?? [], agent.id);
  const silent = glances.filter(({ recalls }) => recalls.neverReportsUse);
  return (
    <Tile title="Needs you">
      {needs.length + silent.length === 0 && (
        <p className="flex items-center gap-2 px-4 pb-2 text-muted">
          <CircleCheck className="text-good" /> Nothing is waiting for you.
        </p>
      )}
      <ul>
        {needs.map(({ href, ...need }) => (
          <li key={href}>
            <Link href={href} prefetch={false} className={ROW}>
              <Line {...need} />
              <ChevronRight className="text-muted" />
            </Link>
          </li>
        ))}
        {silent.map((glance) => (
          <li key={glance.id}>
            <Unreported glance={glance} />
          </li>
        ))}
      </ul>
    </Tile>
  );
}

interface LineProps {
  icon: LucideIcon;
  title: string;
  where: string;
  isUrgent?: boolean;
}

function Line({ icon: Icon, title, where, isUrgent }: LineProps): ReactNode {
  return (
    <>
      <span
        className={clsx(
          'rounded-full p-1.5',
          isUrgent ? 'bg-bad/10 text-bad' : 'bg-accent/10 text-accent',
        )}
      >
        <Icon />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block font-medium">{title}</span>
        <span className="block truncate text-sm text-muted">{where}</span>
      </span>
    </>
  );
}

function Unreported({ glance: { name, recalls } }: { glance: Glance }): ReactNode {
  const url = useStatus().data?.url ?? '';
  return (
    <details className="group">
      <summary className={ROW}>
        <Line
          icon={MessageSquareOff}
          title="Recalls, but never reports use"
          where={`${name} · how to fix it`}
        />
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-2 px-4 pt-1 pb-2 text-muted">
        <p>
          No use was reported for any of its last {recalls.recent} recalls. Only use makes a memory
          stronger, so the ones it relies on fade like the rest.
        </p>
        <p>
          After each answer, have your program send the recall’s id and the ids that it drew on:
        </p>
        <CodeBlock name="the feedback command" text={feedbackCommand(url)} />
      </div>
    </details>
  );
}
