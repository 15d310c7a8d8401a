'use client';

import { usePathname } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { mayOf, useCaller } from '@/components/api/use-account';
import { useAgents } from '@/components/api/use-agents';
import { FIRST_AGENT } from '@/components/scope/first-agent';
import { ScopeProvider } from '@/components/scope/scope-context';
import { useScopeUrl } from '@/components/scope/scope-url';
import { Pending } from '@/components/ui/states';
import { Welcome } from '@/components/welcome/welcome';
import { Frame } from './frame';
import { ClosedPage, NothingYet, UnknownAgent } from './closed-page';
import { mayOpen, PAGES } from './pages';
import { useFreshGrant } from './use-fresh-grant';
import { Workspace } from './workspace';

/** Settles which agent is open. Most pages render only once there is one. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const query = useAgents();
  const me = useCaller();
  useFreshGrant(me.data);
  const [{ agent: asked }, setScope] = useScopeUrl();
  const pathname = usePathname();
  const page = PAGES.find((each) => each.pathname === pathname);
  const agents = query.data;
  const fallback = agents?.find(({ memories }) => memories > 0) ?? agents?.[0];
  const agent = asked ? agents?.find(({ id }) => id === asked) : fallback;

  useEffect(() => {
    if (agent && !asked) void setScope({ agent: agent.id });
  }, [agent, asked, setScope]);

  const caller = me.data;
  if (!agents || !caller)
    return (
      <Frame>
        <Pending query={agents ? me : query} />
      </Frame>
    );

  const may = mayOf(caller);
  const content = (): ReactNode => {
    if (asked && !agent && fallback) return <UnknownAgent id={asked} page={page} />;
    if (page && !mayOpen(page, may)) return <ClosedPage page={page} caller={caller} />;
    if (agent || page?.withoutAgent) return children;
    return may('admin', 'installation') ? <Welcome /> : <NothingYet caller={caller} />;
  };
  const firstId = caller.agent ?? FIRST_AGENT.id;
  const open = agent ?? fallback ?? { ...FIRST_AGENT, id: firstId, name: firstId };
  return (
    <ScopeProvider key={open.id} agent={open} agentExists={!!agent}>
      <Workspace>{content()}</Workspace>
    </ScopeProvider>
  );
}
