import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDemo } from '@/components/api/use-demo';
import { usePlayDemoRun } from '@/components/api/use-runs';
import { Button } from '@/components/ui/button';
import { NOTICE } from './run-notices';
import { useRunsUrl } from './runs-url';

export function PlayDemoRun({ label }: { label: string }): ReactNode {
  const [, setUrl] = useRunsUrl();
  const play = usePlayDemoRun();
  const start = (): void =>
    play.mutate(undefined, {
      onSuccess: ({ id }) => void setUrl({ run: id, task: null, memory: null }),
    });
  return (
    <Button disabled={play.isPending} onClick={start}>
      <Play /> {label}
    </Button>
  );
}

export function DemoRunOffer(): ReactNode {
  if (useDemo().data?.status !== 'ready') return null;
  return (
    <div className={NOTICE}>
      <p className="min-w-48 flex-1">
        See the demo’s agents work through a brief.{' '}
        <span className="text-muted">It takes about a minute, and uses no model.</span>
      </p>
      <PlayDemoRun label="Watch a run live" />
    </div>
  );
}
