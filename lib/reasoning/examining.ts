import type { Question } from '@/lib/core/schemas/course';

/** A passage of a textbook, or a memory that was recalled. */
export interface Material {
  title: string;
  text: string;
}

export interface ExamReply {
  answer: string;
  /** The positions of the memories that it was drawn from. */
  used: number[];
}

export interface Marking {
  question: string;
  expected: string;
  answer: string;
}

export interface Examiner {
  /** For each passage, in order, up to `count` questions. None where there is nothing to ask. */
  makeQuestions(
    passages: (Material & { count: number })[],
    signal: AbortSignal,
  ): Promise<Question[][]>;
  /** From these memories alone, the best match first. Null when they do not hold an answer. */
  answerExam(
    question: string,
    memories: Material[],
    signal: AbortSignal,
  ): Promise<ExamReply | null>;
  gradeAnswer(marking: Marking, signal: AbortSignal): Promise<boolean>;
}
