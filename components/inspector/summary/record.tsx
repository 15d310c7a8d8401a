import { Forward } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useAgents } from '@/components/api/use-agents';
import { useHandOver } from '@/components/api/use-curation';
import { countOf, formatCount } from '@/components/format/numbers';
import { hrefOf } from '@/components/scope/scope-url';
import { useMayChange } from '@/components/scope/use-may-change';
import { Button } from '@/components/ui/button';
import { Menu } from '@/components/ui/menu';
import { Section } from '@/components/ui/section';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Memory } from '@/lib/core/schemas/memory';

/** How a procedure has fared, and the way to pass it on. */
export function TrackRecord({ memory }: { memory: Memory }): ReactNode {
  const { successes, failures } = memory;
  const tries = successes + failures;
  const rate = `${Math.round((100 * successes) / tries)}%`;
  return (
    <Section title={tries > 0 ? `Success rate ${rate}` : 'Success rate'}>
      {tries > 0 && (
        <div className="h-1.5 overflow-hidden rounded-full bg-bad/30">
          <div className="h-full bg-good" style={{ width: rate }} />
        </div>
      )}
      <div className="flex items-center justify-between gap-3">
        <p className="text-muted">
          {tries > 0
            ? `Worked ${formatCount(successes)} of ${countOf(tries, 'time')}`
            : 'No outcome reported yet'}
        </p>
        <HandOver memory={memory} />
      </div>
    </Section>
  );
}

function HandOver({ memory }: { memory: Memory }): ReactNode {
  const router = useRouter();
  const handOver = useHandOver(memory.id);
  const mayChange = useMayChange();
  const others = (useAgents().data ?? []).filter(
    ({ id }) => id !== memory.agent && mayChange('curator', { agent: id, user: memory.user }),
  );
  if (others.length === 0 || memory.status === 'trashed' || memory.status === 'superseded') {
    return null;
  }

  function handTo({ id: agent, name }: Agent): void {
    const onSuccess = (copy: Memory): void => {
      const href = hrefOf('/memories', { agent, user: copy.user, memory: copy.id });
      toast(`Handed to ${name}`, { action: { label: 'Open', onClick: () => router.push(href) } });
    };
    handOver.mutate({ agent, user: memory.user ?? undefined }, { onSuccess });
  }

  return (
    <Menu items={others.map((agent) => ({ label: agent.name, onSelect: () => handTo(agent) }))}>
      <Button disabled={handOver.isPending}>
        <Forward /> Hand to an agent
      </Button>
    </Menu>
  );
}
