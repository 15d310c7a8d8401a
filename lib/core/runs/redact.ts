import { ERASED } from '../text/secret';
import type { AttemptState } from './attempt-state';
import type { TaskState } from './state';

/** Whether a text must go. */
export type Test = (text: string) => boolean;

export function redacted<Text extends string | null>(text: Text, test: Test): Text | string {
  return text !== null && test(text) ? ERASED : text;
}

/** What its agent wrote is tested by `output`; what others wrote about it, by `quotes`. */
export function redactTask(task: TaskState, output: Test, quotes: Test): TaskState {
  const { answer, rating } = task;
  return {
    ...task,
    title: redacted(task.title, quotes),
    description: redacted(task.description, quotes),
    note: redacted(task.note, output),
    question: redacted(task.question, output),
    answer: answer && {
      ...answer,
      text: redacted(answer.text, quotes),
      question: redacted(answer.question, output),
    },
    rating: rating && { ...rating, comment: redacted(rating.comment, quotes) },
  };
}

/** Lessons and steps are dropped, not marked, since they are about to become memories. */
export function redactAttempt(attempt: AttemptState, output: Test): AttemptState {
  return {
    ...attempt,
    lessons: attempt.lessons.filter(({ content }) => !output(content)),
    steps: attempt.steps.filter((step) => !output(step)),
  };
}
