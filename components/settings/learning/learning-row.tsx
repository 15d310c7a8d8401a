import { Clock, Cpu, Sparkles, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useExtraction, useRedoExtraction } from '@/components/api/use-extraction';
import { countOf, formatCount } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/states';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Extraction } from '@/lib/core/schemas/extraction';
import { RelearnDialog } from './relearn-dialog';

const STATES = [
  { field: 'model', words: 'read by the model', icon: Sparkles, tone: 'accent', fill: 'bg-accent' },
  { field: 'local', words: 'read locally', icon: Cpu, tone: 'muted', fill: 'bg-edge' },
  { field: 'failed', words: 'failed', icon: TriangleAlert, tone: 'bad', fill: 'bg-bad' },
  { field: 'pending', words: 'waiting', icon: Clock, tone: 'muted', fill: 'bg-line' },
] as const;

export function LearningRow({ agent, hasModel }: { agent: Agent; hasModel: boolean }): ReactNode {
  const { data: counts, error } = useExtraction(agent.id);
  const retry = useRedoExtraction(agent.id);
  const [isAsking, setAsking] = useState(false);
  const retryFailed = (): void =>
    retry.mutate('failed', {
      onSuccess: ({ messages }) => toast(`Trying ${countOf(messages, 'message')} again`),
    });
  return (
    <li className="space-y-1.5 py-3 first:pt-0 last:pb-0">
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <h3 className="mr-auto font-medium wrap-anywhere">{agent.name}</h3>
        {!!counts?.failed && (
          <Button disabled={retry.isPending} onClick={retryFailed}>
            Retry
          </Button>
        )}
        {hasModel && !!counts?.local && (
          <Button onClick={() => setAsking(true)}>Relearn with the model</Button>
        )}
      </div>
      {counts ? <Shares counts={counts} /> : <Problem error={error} />}
      {isAsking && <RelearnDialog agent={agent} onClose={() => setAsking(false)} />}
    </li>
  );
}

function Shares({ counts }: { counts: Extraction }): ReactNode {
  const states = STATES.filter(({ field }) => counts[field] > 0);
  if (states.length === 0) return <p className="text-sm text-muted">No messages have been read.</p>;
  return (
    <>
      <div className="flex h-1.5 gap-0.5 overflow-hidden rounded-full">
        {states.map(({ field, fill }) => (
          <div key={field} className={`min-w-1 ${fill}`} style={{ flexGrow: counts[field] }} />
        ))}
      </div>
      <p className="flex flex-wrap gap-x-4">
        {states.map(({ field, words, icon, tone }) => (
          <Badge key={field} icon={icon} tone={tone}>
            {formatCount(counts[field])} {words}
          </Badge>
        ))}
      </p>
    </>
  );
}
