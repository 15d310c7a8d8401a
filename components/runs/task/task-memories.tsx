import type { ReactNode } from 'react';
import { useTaskMemories } from '@/components/api/use-tasks';
import { countOf } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryLine, MemoryMarks } from '@/components/memories/memory-line';
import { Section } from '@/components/ui/section';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { TaskMemory } from '@/lib/core/schemas/run-details';

const TITLES = { used: 'Memory it used', written: 'Memory it wrote' };

export function TaskMemories({ id }: { id: string }): ReactNode {
  const list = useTaskMemories(id);
  if (!list.data) return <Pending query={list} />;
  if (list.data.items.length === 0) {
    return (
      <p className="text-muted">
        It has reported no memory as used. Its lessons are stored when it ends.
      </p>
    );
  }
  return (
    <div className="space-y-5">
      <MemorySection part="used" memories={list.data.items} />
      <MemorySection part="written" memories={list.data.items} />
      <ShowMore list={list} />
    </div>
  );
}

function detailOf({ part, strength, strengthAfter, perspectives, uses }: TaskMemory): string {
  if (part === 'used') {
    const gain =
      strengthAfter === null
        ? `strength ${strength.toFixed(1)}`
        : `reinforced to ${strengthAfter.toFixed(1)}`;
    return uses > 0 ? `${gain} · used ${countOf(uses, 'time')}` : gain;
  }
  const [strongest] = Object.entries(perspectives).sort(([, one], [, other]) => other - one);
  return strongest?.[1] ? strongest[0] : `strength ${strength.toFixed(1)}`;
}

interface MemorySectionProps {
  part: TaskMemory['part'];
  memories: TaskMemory[];
  limit?: number;
}

export function MemorySection({ part, memories, limit }: MemorySectionProps): ReactNode {
  const shown = memories.filter((memory) => memory.part === part).slice(0, limit);
  return (
    shown.length > 0 && (
      <Section title={TITLES[part]}>
        {shown.map((memory) => (
          <MemoryLink
            key={memory.id}
            id={memory.id}
            className="block border-l-2 pl-2.5 hover:border-accent"
          >
            <span className="line-clamp-2 wrap-anywhere">
              <MemoryLine memory={memory} />
            </span>
            <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
              {KIND_NAMES[memory.kind]} · {detailOf(memory)} <MemoryMarks memory={memory} />
            </span>
          </MemoryLink>
        ))}
      </Section>
    )
  );
}
