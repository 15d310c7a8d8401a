import { useEffect, useState } from 'react';
import { usePutAgent } from '@/components/api/use-agents';
import { useScope } from '@/components/scope/scope-context';
import { offerUndo } from '@/components/ui/offer-undo';
import type { Agent, AgentInput } from '@/lib/core/schemas/agent';
import { changesOf, countChanges, issuesOf, reversalOf } from './agent-draft';

/** By agent. A draft outlasts a visit to another page, but not the browser's tab. */
const drafts = new Map<string, AgentInput>();

export interface AgentEditor {
  /** The agent with the draft laid over it. */
  shown: Agent;
  unsaved: number;
  issues: ReturnType<typeof issuesOf>;
  error: Error | null;
  isSaving: boolean;
  change: (fields: AgentInput) => void;
  discard: () => void;
  save: () => void;
}

/** One draft for the agent's identity and its settings. */
export function useAgentEditor(): AgentEditor {
  const { agent } = useScope();
  const put = usePutAgent();
  const [draft, setDraft] = useState(() => drafts.get(agent.id) ?? {});
  const changes = changesOf(draft, agent);
  const unsaved = countChanges(changes);

  useEffect(() => {
    drafts.set(agent.id, draft);
    if (unsaved === 0) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [agent.id, draft, unsaved]);

  return {
    shown: { ...agent, ...draft, settings: { ...agent.settings, ...draft.settings } },
    unsaved,
    issues: issuesOf(changes),
    error: put.error,
    isSaving: put.isPending,
    change: (fields) =>
      setDraft((now) => ({ ...now, ...fields, settings: { ...now.settings, ...fields.settings } })),
    discard() {
      setDraft({});
      put.reset();
    },
    save() {
      const reversal = { id: agent.id, ...reversalOf(changes, agent) };
      put.mutateAsync({ id: agent.id, ...changes }).then(
        (saved) => {
          // What was typed while it was saving stays.
          setDraft((now) => changesOf(now, saved));
          drafts.delete(agent.id);
          offerUndo('Saved', () => put.mutate(reversal), 'profile');
        },
        () => null,
      );
    },
  };
}
