import { Bot, Lock } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { Empty } from '@/components/ui/states';
import { describeLimits } from '@/lib/core/grants';
import { shorten } from '@/lib/core/label';
import type { Caller } from '@/lib/core/schemas/access';
import type { DashboardPage } from './pages';

const NAME_CHARS = 40;

/** In place of a page that the navigation does not offer, but that a link led to. */
export function ClosedPage({ page, caller }: { page: DashboardPage; caller: Caller }): ReactNode {
  return (
    <>
      <PageHeader title={page.name} />
      <Empty icon={Lock} title="This page is not open to you">
        Your role is {caller.role}, for {describeLimits(caller)}. An admin can change that.
      </Empty>
    </>
  );
}

/** In place of the welcome screen, whose ways in are an admin's. */
export function NothingYet({ caller }: { caller: Caller }): ReactNode {
  const title = caller.agent ? `There is no agent “${caller.agent}” yet` : 'There is no agent yet';
  return (
    <>
      <PageHeader title="Welcome" />
      <Empty icon={Bot} title={title}>
        It appears here with its first memory.
      </Empty>
    </>
  );
}

/** In place of any page whose address names an agent that is not there, while others are. */
export function UnknownAgent({ id, page }: { id: string; page?: DashboardPage }): ReactNode {
  const { agent, href } = useScope();
  const way = (
    <Button asChild tone="primary">
      <Link href={href(page?.pathname ?? '/overview')}>Open {shorten(agent.name, NAME_CHARS)}</Link>
    </Button>
  );
  return (
    <>
      <PageHeader title={page?.name ?? 'Welcome'} />
      <Empty icon={Bot} title={`There is no agent “${shorten(id, NAME_CHARS)}”`} actions={way}>
        It may have been removed, or be outside your limits. The menu lists the agents that you can
        open.
      </Empty>
    </>
  );
}
