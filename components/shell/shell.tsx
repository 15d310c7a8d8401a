'use client';

import { Bot } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { AgentPicker } from '@/components/scope/agent-picker';
import { ScopeProvider } from '@/components/scope/scope-context';
import { useScopeUrl } from '@/components/scope/scope-url';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, Pending } from '@/components/ui/states';
import { FirstMemory } from '@/components/welcome/first-memory';
import { AgentNavigation } from './agent-navigation';
import { Frame } from './frame';

/** Settles which agent is open. A page renders only once there is one. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const query = useAgents();
  const [{ agent: asked }, setScope] = useScopeUrl();
  const agents = query.data;
  const agent = asked
    ? agents?.find(({ id }) => id === asked)
    : (agents?.find(({ memories }) => memories > 0) ?? agents?.[0]);

  useEffect(() => {
    if (agent && !asked) void setScope({ agent: agent.id });
  }, [agent, asked, setScope]);

  if (agent) {
    return (
      <ScopeProvider key={agent.id} agent={agent}>
        <Frame navigation={<AgentNavigation />}>{children}</Frame>
      </ScopeProvider>
    );
  }
  if (!agents)
    return (
      <Frame>
        <Pending query={query} />
      </Frame>
    );
  return (
    <Frame navigation={<AgentPicker />}>
      <PageHeader title="Welcome" />
      {agents.length === 0 ? (
        <FirstMemory />
      ) : (
        <Empty icon={Bot} title={`There is no agent “${asked}”`}>
          It may have been removed. Choose another one in the menu.
        </Empty>
      )}
    </Frame>
  );
}
