import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTaskTranscript } from '@/components/api/use-tasks';
import { capitalise } from '@/components/format/words';
import { LongText } from '@/components/ui/long-text';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import { formatClock } from '../wording';

export function Transcript({ id, attempts }: { id: string; attempts: number }): ReactNode {
  const list = useTaskTranscript(id);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0)
    return <p className="text-muted">It has reported no notes or messages.</p>;
  return (
    <div className="space-y-3">
      <ol className="space-y-3">
        {list.data.items.map(({ id, role, content, attempt, at }) => (
          <li key={id} className={clsx('border-l-2 pl-2.5', role === 'note' && 'border-accent')}>
            <p className="text-sm text-muted">
              <span className="font-medium">{capitalise(role)}</span> · {formatClock(at)}
              {attempts > 1 && ` · attempt ${attempt}`}
            </p>
            <p className={clsx(role === 'tool' && 'font-mono text-sm')}>
              <LongText text={content} firstChars={800} />
            </p>
          </li>
        ))}
      </ol>
      <ShowMore list={list} />
    </div>
  );
}
