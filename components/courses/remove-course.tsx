import { useState, type ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { Confirm } from '@/components/ui/confirm';
import type { Course } from '@/lib/core/schemas/course';

interface RemoveCourseProps {
  course: Course;
  onConfirm: (trash: boolean) => void;
  onClose: () => void;
}

export function RemoveCourse({ course, onConfirm, onClose }: RemoveCourseProps): ReactNode {
  const [trash, setTrash] = useState(false);
  const read = course.passages.tested.count + course.passages.onlyRead.count;
  return (
    <Confirm
      title={`Remove ${course.title}?`}
      action="Remove"
      onConfirm={() => onConfirm(trash)}
      onClose={onClose}
    >
      Its questions and scores go for good. Unless you trash it, what the agent has read stays in
      its memory.
      {read > 0 && (
        <label className="mt-3 flex items-center gap-2 text-ink">
          <input
            type="checkbox"
            className="accent-accent"
            checked={trash}
            onChange={({ target }) => setTrash(target.checked)}
          />
          Move its {countOf(read, 'passage')} to the trash
        </label>
      )}
    </Confirm>
  );
}
