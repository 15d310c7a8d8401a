import { Moon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { isUnderWay, useLastSleep, useStartSleep } from '@/components/api/use-sleeps';
import { useScope } from '@/components/scope/scope-context';
import { PHASE_DOINGS } from '@/components/sleep/phase-words';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/states';

/** Starts a sleep, and says how far one is while it lasts. */
export function SleepButton(
  props: Pick<ComponentProps<typeof Button>, 'tone' | 'className'>,
): ReactNode {
  const { agent } = useScope();
  const { data: sleep } = useLastSleep(agent.id);
  const start = useStartSleep(agent.id);
  const busy = start.isPending || isUnderWay(sleep);
  const progress =
    sleep?.status === 'running'
      ? `Sleeping: ${PHASE_DOINGS[sleep.phase ?? 'learn']}`
      : 'Waiting to sleep';
  return (
    <Button
      {...props}
      aria-live="polite"
      aria-disabled={busy}
      onClick={() => busy || start.mutate()}
    >
      {busy ? <Spinner /> : <Moon />}
      {busy ? progress : 'Sleep now'}
    </Button>
  );
}
