import type { ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { useMemory } from '@/components/api/use-memory';
import { Inspector } from '@/components/inspector/inspector';
import { ScopeProvider, useScope } from '@/components/scope/scope-context';

/** The inspector, within the memory's own agent: a run's memories are not all the open agent's. */
export function MemoryPanel({ id }: { id: string }): ReactNode {
  const open = useScope();
  const ownerId = useMemory(id).data?.agent;
  const owner = useAgents().data?.find((agent) => agent.id === ownerId);
  return (
    <ScopeProvider agent={owner ?? open.agent} agentExists={!!owner || open.agentExists}>
      <Inspector id={id} />
    </ScopeProvider>
  );
}
