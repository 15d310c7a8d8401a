import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { useDemo, useLoadDemo } from '@/components/api/use-demo';
import { Button } from '@/components/ui/button';
import { WayIn } from '@/components/welcome/way-in';

/** With this many memories of its own, an installation needs no samples. */
const ENOUGH_MEMORIES = 25;

/** For the welcome screen. */
export function DemoWayIn(): ReactNode {
  const status = useDemo().data?.status;
  const load = useLoadDemo();
  return (
    <WayIn
      icon={FlaskConical}
      title="Look around first"
      about="A personal assistant and a team of three specialists, with eight weeks of history. It calls no paid model, and is removed in one step."
    >
      <Button
        tone="primary"
        disabled={load.isPending || status === 'loading'}
        onClick={() => load.mutate()}
      >
        Load the demo
      </Button>
    </WayIn>
  );
}

/** For Overview, while there is little else to see. */
export function DemoOffer(): ReactNode {
  const status = useDemo().data?.status;
  const memories = useAgents().data?.reduce((sum, agent) => sum + agent.memories, 0) ?? 0;
  return status === 'absent' && memories < ENOUGH_MEMORIES && <DemoWayIn />;
}
