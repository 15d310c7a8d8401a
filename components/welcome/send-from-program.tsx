import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCreateKey, useStatus } from '@/components/api/use-installation';
import { Button } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { curlCommand } from './curl-command';

export function SendFromProgram({ agent, user }: { agent: string; user?: string }): ReactNode {
  const status = useStatus();
  const create = useCreateKey();
  if (!status.data) return <Pending query={status} />;
  const key = create.data?.agent === agent ? create.data.key : undefined;
  return (
    <>
      <CodeBlock
        name="the command"
        text={curlCommand({ url: status.data.url, agent, user, key })}
      />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        {!key && (
          <Button
            disabled={create.isPending}
            onClick={() => create.mutate({ name: 'First key', role: 'writer', agent })}
          >
            <KeyRound /> Create a key and fill it in
          </Button>
        )}
        <p role="status" className="text-sm text-muted">
          {key
            ? 'The key is in the command. Keep it: it is shown only once.'
            : 'The key can read and write this agent’s memories.'}
        </p>
      </div>
    </>
  );
}
