import {
  ArrowDown,
  CircleCheck,
  CircleSlash,
  Copy,
  Filter,
  History,
  Scissors,
  TimerOff,
  Trash2,
  UserX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { RecallCause } from '@/lib/core/schemas/recall';

export const CAUSES: Record<RecallCause, { name: string; icon: LucideIcon }> = {
  returned: { name: 'It is recalled', icon: CircleCheck },
  another_scope: { name: 'In another scope', icon: UserX },
  trashed: { name: 'In the trash', icon: Trash2 },
  superseded: { name: 'Superseded', icon: History },
  expired: { name: 'Expired', icon: TimerOff },
  filtered_out: { name: 'Filtered out', icon: Filter },
  not_relevant: { name: 'Not relevant enough', icon: CircleSlash },
  duplicate: { name: 'Repeats a result', icon: Copy },
  outranked: { name: 'Outranked', icon: ArrowDown },
  over_budget: { name: 'Over budget', icon: Scissors },
};

export function CauseBadge({ cause }: { cause: RecallCause }): ReactNode {
  return (
    <Badge icon={CAUSES[cause].icon} tone="accent">
      {CAUSES[cause].name}
    </Badge>
  );
}
