import { Plug, Rows3, ScanSearch, Waypoints, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { formatCount } from '@/components/format/numbers';
import { AgentPicker } from '@/components/scope/agent-picker';
import { useScope } from '@/components/scope/scope-context';
import { UserPicker } from '@/components/scope/user-picker';
import { SleepStatus } from './sleep-status';

export function AgentNavigation(): ReactNode {
  const { agent, address, memories } = useScope();
  const concepts = useMemories(agent.id, { ...address, kind: 'concept', limit: 1 });
  return (
    <>
      <div className="grid grid-cols-1 gap-1.5 pt-2 pb-3">
        <AgentPicker agent={agent} />
        <UserPicker />
      </div>
      <ul className="mb-auto space-y-0.5">
        <PageLink pathname="/memories" name="Memories" icon={Rows3} count={memories} />
        <PageLink pathname="/map" name="Map" icon={Waypoints} count={concepts.data?.total} />
        <PageLink pathname="/recall" name="Recall" icon={ScanSearch} />
        <PageLink pathname="/connect" name="Connect" icon={Plug} />
      </ul>
      <SleepStatus />
    </>
  );
}

interface PageLinkProps {
  pathname: string;
  name: string;
  icon: LucideIcon;
  count?: number;
}

function PageLink({ pathname, name, icon: Icon, count = 0 }: PageLinkProps): ReactNode {
  const { href } = useScope();
  return (
    <li>
      <Link
        href={href(pathname)}
        aria-current={usePathname() === pathname ? 'page' : undefined}
        className="flex h-row items-center gap-2 rounded px-[11px] text-muted hover:text-ink aria-[current]:bg-selected aria-[current]:font-semibold aria-[current]:text-ink"
      >
        <Icon /> {name}
        {count > 0 && <span className="ml-auto tabular-nums">{formatCount(count)}</span>}
      </Link>
    </li>
  );
}
