import type { ReactNode } from 'react';
import { useTier } from '@/components/api/use-tiers';
import { formatUses } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryLine, MemoryMarks } from '@/components/memories/memory-line';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Tier } from '@/lib/core/schemas/memory';

export function TierList({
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
