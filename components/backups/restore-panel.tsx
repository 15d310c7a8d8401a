import type { ReactNode } from 'react';
import { Panel } from '@/components/settings/panel';
import { CodeBlock } from '@/components/ui/code-block';
import type { Backup } from '@/lib/core/schemas/backup';

/** A person may have renamed the file to something that a shell would act on. */
const PLAIN_NAME = /^\w[\w.-]*$/;

export function RestorePanel({ latest }: { latest?: Backup }): ReactNode {
  const file = latest && PLAIN_NAME.test(latest.name) ? latest.name : 'FILE';
  return (
    <Panel title="Restore" about="It replaces the whole store, so it is done on the server.">
      <ol className="list-decimal space-y-2 pl-5 marker:text-muted">
        <li>Stop Dormouse.</li>
        <li className="space-y-1.5">
          <p>
            Run this with the name or path of a backup. It checks the file and asks first. In a
            clone of Dormouse, put <span className="font-mono">npx</span> before it.
          </p>
          <CodeBlock name="the restore command" text={`dormouse restore ${file}`} />
        </li>
        <li>Start Dormouse, and sign in again.</li>
      </ol>
      <p className="text-sm text-muted">
        The present store is kept as a backup. What has been erased stays erased, and keys and
        people stay as they are now. To move to a PostgreSQL server, restore with{' '}
        <span className="font-mono">DATABASE_URL</span> set.
      </p>
    </Panel>
  );
}
