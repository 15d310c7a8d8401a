import Papa from 'papaparse';
import { COURSE_LIMITS } from '@/lib/core/courses/limits';
import {
  questionSchema,
  type CourseFile,
  type CourseInput,
  type Question,
} from '@/lib/core/schemas/course';
import { bytesOf, textOf } from './read-file';
import { invalid, tooLarge } from './refuse';

const FIELD = 'questionFile';
const SEPARATORS = ['\t', ',', ';', '|'];

/** None when they are to be made. */
export function readQuestions({ questions, questionFile, questionCount }: CourseInput): Question[] {
  if ([questions, questionFile, questionCount].filter(Boolean).length > 1) {
    throw invalid('questions', 'give only one of questions, questionFile and questionCount.');
  }
  return questionFile ? readSheet(questionFile) : (questions ?? []);
}

function columnOf(row: string[], name: keyof Question): number {
  return row.findIndex((cell) => [name, `${name}s`].includes(cell.trim().toLowerCase()));
}

/** The right separator is the one that yields the header, wherever in the sheet that is. */
function readSheet(file: CourseFile): Question[] {
  const text = textOf(FIELD, bytesOf(FIELD, file, COURSE_LIMITS.sheetBytes), 'CSV in UTF-8');
  for (const delimiter of SEPARATORS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter });
    const header = data.findIndex(
      (row) => columnOf(row, 'question') >= 0 && columnOf(row, 'answer') >= 0,
    );
    if (header < 0) continue;
    const broken = errors.find(({ row = 0 }) => row > header);
    if (broken) throw invalid(FIELD, `row ${(broken.row ?? 0) + 1} has a stray quotation mark.`);
    return readRows(data, header);
  }
  throw invalid(FIELD, 'has no header row with the columns Question and Answer.');
}

function readRows(rows: string[][], header: number): Question[] {
  const names = rows[header]!;
  const questions = rows.flatMap((row, i) => {
    const cell = (name: keyof Question): string => row[columnOf(names, name)]?.trim() ?? '';
    const isHeader = columnOf(row, 'question') >= 0 && columnOf(row, 'answer') >= 0;
    if (i < header || isHeader || !/[^\s:-]/.test(row.join(''))) return [];
    if (row.slice(names.length).join('').trim()) {
      throw invalid(FIELD, `row ${i + 1} has more cells than the header. Put its text in quotes.`);
    }
    const read = questionSchema.safeParse({ question: cell('question'), answer: cell('answer') });
    if (read.success) return read.data;
    const most = COURSE_LIMITS.questionChars.toLocaleString('en');
    throw invalid(
      FIELD,
      `row ${i + 1} needs a question and an answer, of up to ${most} characters each.`,
    );
  });
  if (questions.length === 0) throw invalid(FIELD, 'has no questions below its header.');
  if (questions.length > COURSE_LIMITS.questions) {
    throw tooLarge(FIELD, COURSE_LIMITS.questions, 'questions');
  }
  return questions;
}
