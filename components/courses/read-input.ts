import { formatBytes } from '@/components/format/numbers';
import { readForm } from '@/components/ui/field';
import { COURSE_LIMITS } from '@/lib/core/courses/limits';
import type { CourseFile, CourseInput } from '@/lib/core/schemas/course';

/** What the form's controls hold. Only those of the chosen kinds are in it. */
export async function readInput(form: HTMLFormElement): Promise<CourseInput> {
  const { title, text, count, sheetText } = readForm(form);
  const data = new FormData(form);
  const sheet = sheetText ? new File([sheetText], 'questions.csv') : data.get('sheet');
  return {
    title: title?.trim() || undefined,
    text,
    file: await encode(data.get('file'), COURSE_LIMITS.fileBytes),
    questionFile: await encode(sheet, COURSE_LIMITS.sheetBytes),
    questionCount: count ? Number(count) : undefined,
  };
}

async function encode(file: unknown, mostBytes: number): Promise<CourseFile | undefined> {
  if (!(file instanceof File)) return undefined;
  if (file.size > mostBytes) {
    throw new Error(`${file.name} is over the limit of ${formatBytes(mostBytes)}. Split it.`);
  }
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be opened. Choose it again.`));
    reader.readAsDataURL(file);
  });
  return { name: file.name, base64: url.split(',')[1] ?? '' };
}
