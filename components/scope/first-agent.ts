import { DEFAULT_AGENT_SETTINGS } from '@/lib/core/agent-settings';
import type { Agent } from '@/lib/core/schemas/agent';

/** What an empty installation's pages write to. The first write creates it. */
export const FIRST_AGENT: Agent = {
  id: 'assistant',
  name: 'assistant',
  role: '',
  persona: '',
  perspectives: [],
  settings: DEFAULT_AGENT_SETTINGS,
  memories: 0,
  ownMemories: 0,
  users: 0,
  revision: 0,
  nextSleepAt: null,
  createdAt: new Date(0).toISOString(),
};
