import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { formKeys } from '@/components/ui/form-keys';
import { LIMITS } from '@/lib/core/limits';
import type { Review } from '@/lib/core/schemas/review';

interface MergeFormProps {
  review: Review;
  onMerge: (content: string) => void;
  onCancel: () => void;
}

/** A duplicate starts from its fuller wording, and a conflict from both. */
export function MergeForm({ review, onMerge, onCancel }: MergeFormProps): ReactNode {
  const [older, newer] = [review.older.memory.content, review.newer.memory.content];
  const fuller = older.length > newer.length ? older : newer;
  const [content, setContent] = useState(
    review.type === 'conflict' ? `${older.replace(/(?<![.!?])$/, '.')} ${newer}` : fuller,
  );
  return (
    <form
      className="space-y-2 py-1"
      onSubmit={(event) => {
        event.preventDefault();
        onMerge(content);
      }}
    >
      <Field label="Merged wording" hint="it keeps the sources of both">
        {(id) => (
          <Textarea
            id={id}
            autoFocus
            required
            maxLength={LIMITS.fieldChars}
            value={content}
            onChange={({ target }) => setContent(target.value)}
            onFocus={({ target }) => target.setSelectionRange(content.length, content.length)}
            onKeyDown={formKeys(onCancel)}
          />
        )}
      </Field>
      <div className="flex gap-2">
        <Button type="submit" tone="primary">
          Merge into one
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
