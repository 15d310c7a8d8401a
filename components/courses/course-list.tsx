import type { ReactNode } from 'react';
import type { ListQuery } from '@/components/api/use-list';
import { ShowMore } from '@/components/ui/show-more';
import type { CourseSummary } from '@/lib/core/schemas/course';
import { CourseStatus } from './status';

interface CourseListProps {
  list: ListQuery<CourseSummary>;
  openId?: string;
  onOpen: (id: string) => void;
}

export function CourseList({ list, openId, onOpen }: CourseListProps): ReactNode {
  return (
    <>
      <ul aria-label="Courses">
        {list.data?.items.map((course) => (
          <li key={course.id}>
            <button
              type="button"
              aria-current={course.id === openId || undefined}
              className="block w-full border-b px-4 py-2 text-left -outline-offset-2 hover:bg-selected aria-[current]:bg-selected"
              onClick={() => onOpen(course.id)}
            >
              <span className="block truncate font-medium">{course.title}</span>
              <CourseStatus course={course} />
            </button>
          </li>
        ))}
      </ul>
      <div className="px-4 py-2">
        <ShowMore list={list} />
      </div>
    </>
  );
}
