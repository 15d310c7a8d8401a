import { Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLastSleep } from '@/components/api/use-sleeps';
import { OtherScope } from '@/components/scope/other-scope';
import { useScope } from '@/components/scope/scope-context';
import { SleepButton } from '@/components/shell/sleep-button';
import { Empty } from '@/components/ui/states';

export function EmptyMap(): ReactNode {
  const { agent, address, name } = useScope();
  const slept = useLastSleep(agent.id).data?.status === 'done';
  return (
    <Empty
      icon={Moon}
      title={slept ? `No concepts in “${name}” yet` : `${agent.name} has not slept on this yet`}
      actions={
        <>
          <SleepButton tone="primary" />
          <OtherScope searched={address} />
        </>
      }
    >
      Sleep gathers related messages into concepts, groups them into topics and links them.
      {slept && ' A concept needs a few messages about the same thing.'}
    </Empty>
  );
}
