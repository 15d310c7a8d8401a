'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { describeSetting, SETTING_WORDS } from '@/components/profile/editor/setting-words';
import { useScope } from '@/components/scope/scope-context';
import { useScopeUrl } from '@/components/scope/scope-url';
import { Panel } from '@/components/settings/panel';
import { Select } from '@/components/ui/select';
import { EmptyTrashButton } from './empty-trash-button';
import { ErasurePanel } from './erasure-panel';
import { KeepingForm } from './keeping-form';
import { RulesForm } from './rules-form';

export function PrivacySettings(): ReactNode {
  const { agentExists } = useScope();
  return (
    <>
      <Panel
        title="Retention rules"
        about="For each agent, by the age of what was said. What was learned from a message stays when the message goes."
      >
        {agentExists ? <AgentRules /> : <p className="text-muted">There is no agent yet.</p>}
      </Panel>
      <Panel
        title="Clearing up"
        about="How long these are kept, in every agent. An agent keeps at most its last 10,000 recalls."
      >
        <KeepingForm />
      </Panel>
      <ErasurePanel />
    </>
  );
}

function AgentRules(): ReactNode {
  const { agent, href } = useScope();
  const { data: agents = [agent] } = useAgents();
  const [, setUrl] = useScopeUrl();
  return (
    <>
      <div className="flex flex-wrap justify-between gap-2">
        <Select
          label="Rules of"
          value={agent.id}
          options={agents.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => void setUrl({ agent: id, user: null, own: null })}
        />
        <EmptyTrashButton agent={agent.id} name={agent.name} />
      </div>
      <RulesForm key={agent.id} agent={agent.id} />
      <p className="text-sm text-muted">
        Masked in what it is told: {describeSetting(agent.settings.masking, SETTING_WORDS.masking)}.{' '}
        <Link className="text-accent underline" href={href('/profile', { view: 'settings' })}>
          Change that in its profile
        </Link>
      </p>
    </>
  );
}
