'use client';

import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { recallAddress } from '@/components/scope/scopes';
import { Avatar } from '@/components/ui/avatar';
import { PageHeader } from '@/components/ui/page-header';
import { Split } from '@/components/ui/split';
import { Tabs } from '@/components/ui/tabs';
import { AgentFields } from './agent-fields';
import { Beliefs } from './beliefs/beliefs';
import { Identity } from './editor/identity';
import { useProfileUrl } from './profile-url';
import { SaveBar } from './editor/save-bar';
import { ScopeChips } from './scope-chips';
import { Settings } from './editor/settings';
import { Subscriptions } from './subscriptions';
import { Tiers } from './tiers/tiers';
import { useAgentEditor } from './editor/use-agent-editor';

export function ProfilePage(): ReactNode {
  const { agent, address: chosen, scopes } = useScope();
  const [{ view }, setUrl] = useProfileUrl();
  const { selected } = useSelection();
  const editor = useAgentEditor();
  // Beliefs and tiers are those of one scope, which is known once the users have loaded.
  const address = recallAddress(chosen, scopes);
  const inScope = (content: ReactNode): ReactNode =>
    scopes.length > 0 && (
      <>
        <ScopeChips address={address} />
        <div key={address.user}>{content}</div>
      </>
    );
  const facts = [
    agent.role,
    countOf(agent.memories, 'memory'),
    countOf(agent.users, 'user'),
    `since ${formatDate(agent.createdAt)}`,
  ];
  return (
    <>
      <PageHeader title="Profile" />
      <Split inspector={selected && <Inspector id={selected} />}>
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto max-w-5xl px-4 pt-5 pb-16">
            <div className="flex items-center gap-3 pb-3">
              <Avatar name={agent.name} large />
              <div className="min-w-0 wrap-anywhere">
                <p className="text-xl font-semibold">{agent.name}</p>
                <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
              </div>
            </div>
            <Tabs
              label="Profile"
              value={view}
              onChange={(tab) => void setUrl({ view: tab })}
              tabs={[
                {
                  value: 'beliefs',
                  label: 'Beliefs',
                  content: inScope(<Beliefs address={address} />),
                },
                {
                  value: 'identity',
                  label: 'Identity',
                  content: (
                    <AgentFields>
                      <Identity editor={editor} />
                    </AgentFields>
                  ),
                },
                { value: 'tiers', label: 'Tiers', content: inScope(<Tiers user={address.user} />) },
                { value: 'subscriptions', label: 'Subscriptions', content: <Subscriptions /> },
                {
                  value: 'settings',
                  label: 'Settings',
                  content: (
                    <AgentFields>
                      <Settings editor={editor} />
                    </AgentFields>
                  ),
                },
              ]}
            />
          </div>
        </div>
        <SaveBar editor={editor} />
      </Split>
    </>
  );
}
