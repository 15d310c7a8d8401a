import { Hand, ListChecks, Moon, type LucideIcon } from 'lucide-react';
import { countOf } from '@/components/format/numbers';
import { describeCounts } from '@/components/review/words';
import { hrefOf } from '@/components/scope/scope-url';
import type { Glance } from '@/lib/core/schemas/overview';
import type { RunSummary } from '@/lib/core/schemas/run';

interface Need {
  icon: LucideIcon;
  title: string;
  /** The agent or run that has it. */
  where: string;
  href: string;
  /** Work stands still until it is seen to. */
  isUrgent?: boolean;
}

/** What waits for a person, the urgent first. `agent` is the one that stays open on the way to a run. */
export function needsOf(glances: Glance[], runs: RunSummary[], agent: string): Need[] {
  const blocked = runs
    .filter(({ counts }) => counts.blocked > 0)
    .map(({ id, goal, counts }) => ({
      icon: Hand,
      title: countOf(counts.blocked, 'blocked task'),
      where: goal,
      href: hrefOf('/runs', { agent, run: id }),
      isUrgent: true,
    }));
  const failed = glances.flatMap(({ id, name, lastSleep }) =>
    lastSleep?.status === 'failed'
      ? {
          icon: Moon,
          title: 'The last sleep failed',
          where: name,
          href: hrefOf('/sleep', { agent: id, sleep: lastSleep.id }),
          isUrgent: true,
        }
      : [],
  );
  const open = glances
    .map(({ id, name, reviews }) => ({
      icon: ListChecks,
      title: describeCounts(reviews),
      where: name,
      href: hrefOf('/review', { agent: id }),
    }))
    .filter(({ title }) => title !== '');
  return [...blocked, ...failed, ...open];
}
