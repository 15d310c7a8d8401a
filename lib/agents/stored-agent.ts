import { DEFAULT_AGENT_SETTINGS, type AgentSettings } from '@/lib/core/agent-settings';
import { invalidRequest } from '@/lib/core/errors';
import type { Perspective } from '@/lib/core/schemas/agent';
import type { Codec } from '@/lib/db/codec';
import type { Agent as AgentRow } from '@/lib/db/generated/client';

export interface KeyedPerspective extends Perspective {
  /** What strengths are stored under. A new wording is a new key, which is what gets rescored. */
  key: string;
}

/** An agent's sealed `body`. */
export interface Profile {
  name: string;
  role: string;
  persona: string;
  perspectives: KeyedPerspective[];
}

export interface StoredAgent extends Profile {
  id: string;
  settings: AgentSettings;
  nextSleepAt: Date | null;
  createdAt: Date;
}

export function readAgent(codec: Codec, row: AgentRow): StoredAgent {
  return {
    ...codec.open<Profile>(row.body),
    id: row.id,
    settings: { ...DEFAULT_AGENT_SETTINGS, ...(row.settings as Partial<AgentSettings>) },
    nextSleepAt: row.nextSleepAt,
    createdAt: row.createdAt,
  };
}

export function keyPerspectives(codec: Codec, perspectives: Perspective[]): KeyedPerspective[] {
  return perspectives.map(({ name, description }) => ({
    name,
    description,
    key: codec.key(name, description).slice(0, 8),
  }));
}

export function findPerspective(agent: StoredAgent, name: string): KeyedPerspective {
  const found = agent.perspectives.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const names = agent.perspectives.map((each) => each.name).join(', ');
  throw invalidRequest(`perspective: must be one of ${names}.`);
}
