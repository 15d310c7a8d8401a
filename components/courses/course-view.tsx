import { useState, type ReactNode } from 'react';
import { useCourse } from '@/components/api/use-courses';
import { Pending } from '@/components/ui/states';
import { Answers } from './answers';
import { ChapterTable } from './chapter-table';
import { CourseHeader } from './course-header';
import { useCoursesUrl } from './courses-url';
import { RemoveCourse } from './remove-course';
import { Rounds } from './rounds';
import { Strengths } from './strengths';

interface CourseViewProps {
  id: string;
  onRemove: (trash: boolean) => void;
}

export function CourseView({ id, onRemove }: CourseViewProps): ReactNode {
  const [url, setUrl] = useCoursesUrl();
  const [isRemoving, setRemoving] = useState(false);
  const query = useCourse(id);
  const course = query.data;
  if (!course || query.error) return <Pending query={query} />;
  const round = course.rounds.find(({ number }) => number === url.round) ?? course.rounds.at(-1);
  return (
    <article
      aria-label="Course"
      className="@container/course w-full max-w-5xl space-y-6 p-4 @3xl:p-6"
    >
      <CourseHeader course={course} onRemove={() => setRemoving(true)} />
      <Rounds
        course={course}
        shown={round?.number}
        onShow={(number) => void setUrl({ round: number })}
      />
      <Strengths course={course} />
      <ChapterTable course={course} />
      {round && <Answers id={id} round={round} />}
      {isRemoving && (
        <RemoveCourse course={course} onConfirm={onRemove} onClose={() => setRemoving(false)} />
      )}
    </article>
  );
}
