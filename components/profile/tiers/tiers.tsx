import clsx from 'clsx';
import { Moon, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTiers } from '@/components/api/use-tiers';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { Pending } from '@/components/ui/states';
import { TierCard } from './tier-card';
import { TierList } from './tier-list';

/** Each tier of one scope against its budget, with what is in it. */
export function Tiers({ user }: { user: string | null }): ReactNode {
  const query = useTiers(useScope().agent.id, user);
  if (!query.data) return <Pending query={query} />;
  const { persona, working, archival, overflow } = query.data;
  return (
    <div className="space-y-4">
      <TierCard
        name="Persona"
        about="Opens every prompt."
        fill={persona}
        over={
          <Badge icon={Scissors} tone="bad">
            Its end is cut off
          </Badge>
        }
      >
        <p
          className={clsx(
            'px-4 py-1.5 wrap-anywhere whitespace-pre-wrap',
            !persona.text && 'text-muted',
          )}
        >
          {persona.text || 'There is none. Write one under Identity.'}
        </p>
      </TierCard>
      <TierCard
        name="Working memory"
        about={`In every prompt, whatever is asked: what is pinned, important or most used${user === null ? '' : ', the agent’s own included'}.`}
        fill={working}
        memories={working.memories}
      >
        <TierList
          user={user}
          tier="working"
          empty="Nothing has earned a place yet. Pin a memory to put it here."
        />
        {working.index.length > 0 && (
          <p className="px-4 py-1.5 text-sm wrap-anywhere text-muted">
            <span className="font-semibold">Index of topics:</span> {working.index.join(', ')}
          </p>
        )}
      </TierCard>
      <TierCard
        name="Archival"
        about="The next in line, which recall tries first."
        fill={archival}
        memories={archival.memories}
        over={<Badge icon={Moon}>The next sleep trims it</Badge>}
      >
        <TierList user={user} tier="archival" empty="Empty." />
      </TierCard>
      <TierCard
        name="Overflow"
        about="All the rest. Search still finds it."
        memories={overflow.memories}
      >
        <TierList user={user} tier="overflow" empty="Empty: everything fits in the tiers above." />
      </TierCard>
    </div>
  );
}
