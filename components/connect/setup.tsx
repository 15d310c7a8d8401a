import type { ReactNode } from 'react';
import { mayOf, useCaller } from '@/components/api/use-account';
import { useScope } from '@/components/scope/scope-context';
import { Panel } from '@/components/settings/panel';
import { Pending } from '@/components/ui/states';
import type { CreatedKey } from '@/lib/core/schemas/access';
import { Arrival } from './arrival';
import { NO_KEY } from './curl-command';
import { KeyForm } from './key-form';
import { KeyList } from './key-list';
import { NewKey } from './new-key';
import { SnippetTabs } from './snippet-tabs';

interface SetupProps {
  created: CreatedKey | null;
  onCreated: (key: CreatedKey | null) => void;
}

export function Setup({ created, onCreated }: SetupProps): ReactNode {
  const scope = useScope();
  const caller = useCaller();
  if (!caller.data) return <Pending query={caller} />;
  const isAdmin = mayOf(caller.data)('admin', 'installation');
  const grant = created ?? caller.data;
  const agent = grant.agent ?? scope.agent.id;
  // The picker's user is one of the picker's agent.
  const user = grant.user ?? (agent === scope.agent.id ? scope.address.user : null) ?? undefined;
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-5xl space-y-7 p-4 md:p-8">
        <Panel
          title={isAdmin ? '1. Create a key' : '1. Get a key'}
          about="A key says what a program may do, and whose memories it may reach."
        >
          {!isAdmin ? (
            <p>
              Ask an admin for a key, and put it in place of{' '}
              <code className="font-mono text-sm">{NO_KEY}</code> below.
            </p>
          ) : created ? (
            <NewKey created={created} onDone={() => onCreated(null)} />
          ) : (
            <KeyForm onCreated={onCreated} />
          )}
        </Panel>
        <Panel
          title="2. Copy a snippet"
          about={
            <span className="wrap-anywhere">
              For the agent “{agent}”{user && ` and its user “${user}”`}.{' '}
              {created
                ? 'Your new key is filled in.'
                : isAdmin && 'A new key is filled in for you.'}
            </span>
          }
        >
          <SnippetTabs
            target={{ agent, user, role: grant.role, key: created?.key }}
            isAdmin={isAdmin}
          />
        </Panel>
        {isAdmin && (
          <>
            <Panel title="3. See the first call" about="It shows here as soon as it arrives.">
              <Arrival created={created} agent={agent} user={user} />
            </Panel>
            <Panel title="Keys" about="Revoking a key stops it at once. What it stored stays.">
              <KeyList onRevoked={({ id }) => id === created?.id && onCreated(null)} />
            </Panel>
          </>
        )}
      </div>
    </div>
  );
}
