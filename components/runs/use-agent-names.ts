import { useMemo } from 'react';
import { useAgents } from '@/components/api/use-agents';

/** What to call an agent; its id until the list of agents has it. */
export function useAgentNames(): (id: string) => string {
  const { data: agents } = useAgents();
  return useMemo(() => {
    const names = new Map(agents?.map(({ id, name }) => [id, name]));
    return (id) => names.get(id) ?? id;
  }, [agents]);
}
