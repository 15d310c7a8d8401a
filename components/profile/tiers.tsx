import clsx from 'clsx';
import { Moon, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTier, useTiers } from '@/components/api/use-tiers';
import { countOf, formatBytes, formatUses } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryLine, MemoryMarks } from '@/components/memories/memory-line';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Tier } from '@/lib/core/schemas/memory';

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

interface TierCardProps {
  name: string;
  about: string;
  fill?: { bytes: number; budgetBytes: number };
  memories?: number;
  /** What it means when the tier is over its budget. */
  over?: ReactNode;
  children: ReactNode;
}

function TierCard({ name, about, fill, memories, over, children }: TierCardProps): ReactNode {
  const size = fill
    ? `${formatBytes(fill.bytes)} of ${formatBytes(fill.budgetBytes)}`
    : 'no budget';
  const share = fill ? Math.min(1, fill.bytes / Math.max(1, fill.budgetBytes)) : 0;
  return (
    <section
      aria-label={name}
      className="grid grid-cols-1 rounded-lg border bg-panel @2xl:grid-cols-[16rem_minmax(0,1fr)]"
    >
      <div className="space-y-2 p-4 @max-2xl:border-b @2xl:border-r">
        <h2 className="font-semibold">{name}</h2>
        {fill && (
          <div
            role="meter"
            aria-label={`${name} against its budget`}
            aria-valuenow={Math.round(100 * share)}
            aria-valuetext={size}
            className="h-1.5 overflow-hidden rounded-full bg-line"
          >
            <div className="h-full rounded-full bg-accent" style={{ width: `${100 * share}%` }} />
          </div>
        )}
        <p className="flex justify-between gap-3 tabular-nums">
          <span>{size}</span>
          {memories !== undefined && (
            <span className="text-muted">{countOf(memories, 'memory')}</span>
          )}
        </p>
        {fill && fill.bytes > fill.budgetBytes && over}
        <p className="text-sm text-muted">{about}</p>
      </div>
      <div className="py-2.5">{children}</div>
    </section>
  );
}

function TierList({
  user,
  tier,
  empty,
}: {
  user: string | null;
  tier: Tier;
  empty: string;
}): ReactNode {
  const list = useTier(useScope().agent.id, user, tier);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0) return <p className="px-4 py-1.5 text-muted">{empty}</p>;
  return (
    <>
      <ul>
        {list.data.items.map((memory) => (
          <li key={memory.id}>
            <MemoryLink
              id={memory.id}
              className="flex h-7 items-center gap-3 px-4 hover:bg-selected aria-[current]:bg-selected"
            >
              <span className="w-16 shrink-0 text-muted max-sm:hidden">
                {KIND_NAMES[memory.kind]}
              </span>
              <span className="flex-1 truncate">
                <MemoryLine memory={memory} />
              </span>
              <MemoryMarks memory={memory} />
              {memory.uses > 0 && (
                <span className="shrink-0 text-sm text-muted">{formatUses(memory.uses)}</span>
              )}
            </MemoryLink>
          </li>
        ))}
      </ul>
      <div className="px-4 pt-1 empty:hidden">
        <ShowMore list={list} />
      </div>
    </>
  );
}
