import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMay } from '@/components/api/use-account';
import { useAgents } from '@/components/api/use-agents';
import { formatCount } from '@/components/format/numbers';
import { AgentPicker } from '@/components/scope/agent-picker';
import { useScope } from '@/components/scope/scope-context';
import { UserPicker } from '@/components/scope/user-picker';
import { pagesFor, type DashboardPage } from './pages';
import { usePageCounts } from './use-page-counts';

const HEADING = 'px-[11px] pt-3.5 pb-1.5 text-xs font-semibold text-muted';

export function Navigation(): ReactNode {
  const { agent, agentExists } = useScope();
  const hasAgents = !!useAgents().data?.length;
  const may = useMay();
  const counts = usePageCounts();
  const links = (group: DashboardPage['group']): ReactNode => (
    <ul>
      {pagesFor(hasAgents, may)
        .filter((page) => page.group === group)
        .map((page) => (
          <PageLink key={page.pathname} page={page} count={counts[page.pathname]} />
        ))}
    </ul>
  );
  return (
    <>
      {links('top')}
      <p className={HEADING}>Agent</p>
      <div className="grid grid-cols-1 gap-1.5 pb-2">
        <AgentPicker agent={agentExists ? agent : undefined} />
        {agentExists && <UserPicker />}
      </div>
      {links('agent')}
      <p className={HEADING}>Workspace</p>
      {links('workspace')}
    </>
  );
}

function PageLink({ page, count = 0 }: { page: DashboardPage; count?: number }): ReactNode {
  const { href } = useScope();
  return (
    <li>
      <Link
        href={href(page.pathname)}
        aria-current={usePathname() === page.pathname ? 'page' : undefined}
        className="flex h-[30px] [@media(height<54rem)]:h-6 items-center gap-2 rounded px-[11px] text-muted hover:text-ink aria-[current]:bg-selected aria-[current]:font-semibold aria-[current]:text-ink"
      >
        <page.icon /> {page.name}
        {count > 0 && <span className="ml-auto tabular-nums">{formatCount(count)}</span>}
      </Link>
    </li>
  );
}
