import { BookOpen, CalendarClock, Check, Hourglass, Pause, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isStudying } from '@/components/api/use-courses';
import { formatTime } from '@/components/format/times';
import { Badge } from '@/components/ui/badge';
import type { CourseSummary } from '@/lib/core/schemas/course';

export const PHASE_NAMES: Record<CourseSummary['phase'], string> = {
  reading: 'Reading',
  preparing: 'Making questions',
  testing: 'Being tested',
  sleeping: 'Sleeping on it',
  resting: 'Starting',
};

export function CourseStatus({ course }: { course: CourseSummary }): ReactNode {
  const { status, phase, postponed, nextRoundAt } = course;
  if (status === 'failed')
    return (
      <Badge icon={TriangleAlert} tone="bad">
        Failed
      </Badge>
    );
  if (status === 'finished')
    return (
      <Badge icon={Check} tone="good">
        Finished
      </Badge>
    );
  if (status === 'paused') return <Badge icon={Pause}>Paused</Badge>;
  if (postponed) return <Badge icon={Hourglass}>Waiting for the budget</Badge>;
  if (isStudying(course) || !nextRoundAt)
    return (
      <Badge icon={BookOpen} tone="accent">
        {PHASE_NAMES[phase]}
      </Badge>
    );
  return <Badge icon={CalendarClock}>Next round {formatTime(nextRoundAt)}</Badge>;
}
