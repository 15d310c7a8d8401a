import type { ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { aboutUser, curlCommand, type Target } from './curl-command';
import { Prose } from './prose';

interface FirstCallProps extends Omit<Target, 'url' | 'key'> {
  /** The key, under a name that React does not take for itself. */
  secret?: string;
}

/** A command to copy, for the address at which this installation is reached. */
export function FirstCall({ secret, ...target }: FirstCallProps): ReactNode {
  const status = useStatus();
  if (!status.data) return <Pending query={status} />;
  return (
    <>
      <CodeBlock
        name="the command"
        text={curlCommand({ ...target, key: secret, url: status.data.url })}
      />
      <p className="text-sm text-muted">
        <Prose text={aboutUser(target.user)} />
      </p>
    </>
  );
}
