import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCreateKey } from '@/components/api/use-keys';
import { FirstCall } from '@/components/connect/first-call';
import { Button } from '@/components/ui/button';

export function SendFromProgram({ agent, user }: { agent: string; user?: string }): ReactNode {
  const create = useCreateKey();
  const key = create.data?.agent === agent ? create.data.key : undefined;
  return (
    <>
      <FirstCall agent={agent} user={user} secret={key} />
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
