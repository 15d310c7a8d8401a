import { useState, type ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { ShowMore } from '@/components/ui/show-more';
import { LearningRow } from './learning-row';
import { Panel } from '../panel';

/** Each row polls, so only a few are shown at first. */
const AGENTS_A_STEP = 10;

export function LearningPanel({ hasModel }: { hasModel: boolean }): ReactNode {
  const agents = useAgents().data ?? [];
  const [shown, setShown] = useState(AGENTS_A_STEP);
  const list = {
    hasNextPage: agents.length > shown,
    isFetchingNextPage: false,
    fetchNextPage: () => setShown(shown + AGENTS_A_STEP),
  };
  return (
    <Panel
      title="Learning"
      about="How each agent’s messages were read for facts. A model can reread what local rules read."
    >
      {agents.length === 0 && <p className="text-muted">There is no agent yet.</p>}
      <ul className="divide-y empty:hidden">
        {agents.slice(0, shown).map((agent) => (
          <LearningRow key={agent.id} agent={agent} hasModel={hasModel} />
        ))}
      </ul>
      <ShowMore list={list} />
    </Panel>
  );
}
