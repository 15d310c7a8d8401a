import { MessagesSquare } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { usePutAgent } from '@/components/api/use-agents';
import { FIRST_AGENT } from '@/components/scope/first-agent';
import { hrefOf } from '@/components/scope/scope-url';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { Problem } from '@/components/ui/states';
import { FirstMemoryForms } from './first-memory';
import { WayIn } from './way-in';

/** What an installation without an agent shows. */
export function Welcome(): ReactNode {
  return (
    <>
      <PageHeader title="Welcome" />
      <div className="flex flex-1 overflow-y-auto">
        <div className="m-auto w-full max-w-2xl space-y-4 px-4 py-8">
          <div className="space-y-1.5">
            <h2 className="text-2xl font-semibold tracking-tight">
              Memory that you can see and correct
            </h2>
            <p className="text-lg text-muted">
              Memories grow stronger with use, fade without it, and turn into general knowledge
              while the agent sleeps.
            </p>
          </div>
          <div className="flex gap-4 *:flex-1 max-sm:flex-col">
            <StartChat />
          </div>
          <h2 className="pt-3 text-lg font-semibold">Store a first memory</h2>
          <FirstMemoryForms />
        </div>
      </div>
    </>
  );
}

function StartChat(): ReactNode {
  const put = usePutAgent();
  const router = useRouter();
  const start = (): void =>
    // This screen is gone by the time the agent exists, and `mutate` would drop its callbacks.
    void put.mutateAsync({ id: FIRST_AGENT.id }).then(
      ({ id }) => router.push(hrefOf('/chat', { agent: id })),
      () => null,
    );
  return (
    <WayIn
      icon={MessagesSquare}
      title="Talk with an agent"
      about="Tell it a few things, open a new conversation, and ask for them back. It needs no API key."
    >
      <Button tone="primary" disabled={put.isPending} onClick={start}>
        Start a chat
      </Button>
      <Problem error={put.error} />
    </WayIn>
  );
}
