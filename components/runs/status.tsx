import clsx from 'clsx';
import {
  Ban,
  Check,
  Circle,
  CircleDashed,
  CirclePlay,
  CircleStop,
  Hand,
  Pause,
  TriangleAlert,
  VolumeX,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import type { TaskStatus, TaskSummary } from '@/lib/core/schemas/run';
import type { Counted } from './wording';

const LOOKS = {
  pending: { icon: Circle, tone: 'muted', word: 'ready', fill: 'bg-line' },
  waiting: { icon: CircleDashed, tone: 'muted', word: 'waiting', fill: 'bg-line' },
  running: { icon: CirclePlay, tone: 'accent', word: 'running', fill: 'bg-accent' },
  atRisk: { icon: TriangleAlert, tone: 'bad', word: 'at risk', fill: 'bg-bad' },
  blocked: { icon: Hand, tone: 'bad', word: 'blocked', fill: 'bg-bad' },
  silent: { icon: VolumeX, tone: 'bad', word: 'silent', fill: 'bg-bad' },
  paused: { icon: Pause, tone: 'muted', word: 'paused', fill: 'bg-edge' },
  done: { icon: Check, tone: 'good', word: 'done', fill: 'bg-good' },
  failed: { icon: X, tone: 'bad', word: 'failed', fill: 'bg-bad' },
  aborted: { icon: CircleStop, tone: 'bad', word: 'stopped', fill: 'bg-bad' },
  cancelled: { icon: Ban, tone: 'muted', word: 'cancelled', fill: 'bg-edge' },
} as const;

/** A status, told apart as far as it helps a person. */
export type Standing = keyof typeof LOOKS;

export function standingOf(task: TaskSummary, waits: boolean): Standing {
  if (task.silent) return 'silent';
  if (task.status === 'running' && task.atRisk) return 'atRisk';
  return task.status === 'pending' && waits ? 'waiting' : task.status;
}

export function fillOf(standing: Standing): string {
  return LOOKS[standing].fill;
}

export function StatusBadge({ standing }: { standing: Standing }): ReactNode {
  const { icon, tone, word } = LOOKS[standing];
  return (
    <Badge icon={icon} tone={tone}>
      {word}
    </Badge>
  );
}

const BAR_ORDER: TaskStatus[] = [
  'done',
  'running',
  'blocked',
  'failed',
  'aborted',
  'cancelled',
  'pending',
];

/** "3 done, 1 blocked, 4 not started". */
export function describeCounts({ counts }: Counted): string {
  return BAR_ORDER.filter((status) => counts[status] > 0)
    .map((s) => `${formatCount(counts[s])} ${s === 'pending' ? 'not started' : LOOKS[s].word}`)
    .join(', ');
}

export function CountsBar({ totals }: { totals: Counted }): ReactNode {
  const label = describeCounts(totals) || 'No tasks';
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="flex h-1.5 min-w-0 flex-1 gap-px overflow-hidden rounded-full bg-line"
    >
      {BAR_ORDER.filter((status) => totals.counts[status] > 0).map((status) => (
        <span
          key={status}
          className={clsx('min-w-0.5', fillOf(status))}
          style={{ flexGrow: totals.counts[status] }}
        />
      ))}
    </span>
  );
}
