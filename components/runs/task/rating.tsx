import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRateTask } from '@/components/api/use-tasks';
import { Button } from '@/components/ui/button';
import { Input, readForm } from '@/components/ui/field';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import type { TaskSummary } from '@/lib/core/schemas/run';

const CHOICES = [
  { value: 'good', label: 'Good', icon: ThumbsUp },
  { value: 'bad', label: 'Bad', icon: ThumbsDown },
] as const;

/** Pressing the chosen one again takes it back. */
export function Rating({ task: { id, rating } }: { task: TaskSummary }): ReactNode {
  const rate = useRateTask(id);
  return (
    <div className="flex gap-2">
      {CHOICES.map(({ value, label, icon: Icon }) => (
        <Button
          key={value}
          tone={rating?.value === value ? 'primary' : 'plain'}
          aria-pressed={rating?.value === value}
          onClick={() => rate.mutate({ rating: rating?.value === value ? null : value })}
        >
          <Icon /> {label}
        </Button>
      ))}
      {rating && (
        <form
          key={rating.at}
          className="min-w-0 flex-1"
          onSubmit={(event) => {
            event.preventDefault();
            const comment = readForm(event.currentTarget).comment?.trim() || undefined;
            rate.mutate({ rating: rating.value, comment });
          }}
        >
          <Input
            name="comment"
            aria-label="Why"
            placeholder="Why? Enter saves"
            maxLength={RUN_LIMITS.remarkChars}
            defaultValue={rating.comment ?? ''}
          />
        </form>
      )}
    </div>
  );
}
