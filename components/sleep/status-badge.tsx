import {
  Ban,
  CircleCheck,
  CirclePause,
  Clock,
  Eye,
  Moon,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { capitalise } from '@/components/format/words';
import { Badge } from '@/components/ui/badge';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { PHASE_DOINGS } from './phase-words';

function badgeOf(sleep: SleepSummary): ComponentProps<typeof Badge> {
  switch (sleep.status) {
    case 'queued':
      return { icon: Clock, children: 'Waiting' };
    case 'running':
      return {
        icon: Moon,
        tone: 'accent',
        children: capitalise(PHASE_DOINGS[sleep.phase ?? 'learn']),
      };
    case 'failed':
      return { icon: TriangleAlert, tone: 'bad', children: 'Failed' };
    case 'cancelled':
      return { icon: Ban, children: 'Cancelled' };
    case 'undone':
      return { icon: Undo2, children: 'Undone' };
    case 'done':
      if (sleep.preview) return { icon: Eye, tone: 'accent', children: 'Preview' };
      if (sleep.counts.held > 0) return { icon: CirclePause, tone: 'bad', children: 'Needs you' };
      if (sleep.postponed) return { icon: CirclePause, children: 'Over budget' };
      return { icon: CircleCheck, tone: 'good', children: 'Done' };
  }
}

export function StatusBadge({ sleep }: { sleep: SleepSummary }): ReactNode {
  return <Badge {...badgeOf(sleep)} />;
}
