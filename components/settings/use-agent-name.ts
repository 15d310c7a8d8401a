import { useAgents } from '@/components/api/use-agents';

/** Use and failures outlast their agent, which is then known by its id alone. */
export function useAgentName(): (id: string) => string {
  const agents = useAgents().data;
  return (id) => agents?.find((agent) => agent.id === id)?.name ?? id;
}
