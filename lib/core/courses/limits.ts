/** What a course may hold. docs/courses.md states these. */
export const COURSE_LIMITS = {
  fileBytes: 10 * 2 ** 20,
  sheetBytes: 2 ** 20,
  pdfPages: 1_000,
  textChars: 1_000_000,
  passages: 5_000,
  chapters: 100,
  titleChars: 120,
  questions: 200,
  questionChars: 1_000,
} as const;

export const DEFAULT_QUESTION_COUNT = 30;
