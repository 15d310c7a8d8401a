import { useState, type ComponentProps, type ReactNode } from 'react';
import { useAddCourse } from '@/components/api/use-courses';
import { formatBytes, formatCount } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Field, Input, Textarea } from '@/components/ui/field';
import { Modal } from '@/components/ui/modal';
import { optionsOf } from '@/components/ui/select';
import { Problem, Spinner } from '@/components/ui/states';
import { COURSE_LIMITS, DEFAULT_QUESTION_COUNT } from '@/lib/core/courses/limits';
import { readInput } from './read-input';

const BOOKS = optionsOf({ file: 'From a file', paste: 'Paste text' });
const QUESTIONS = optionsOf({
  made: 'Make questions',
  file: 'From a sheet',
  paste: 'Paste a sheet',
});
const FILE_HINT = `Markdown, text or PDF; up to ${formatBytes(COURSE_LIMITS.fileBytes)} and ${formatCount(COURSE_LIMITS.pdfPages)} pages`;
const SHEET_HINT = 'CSV or TSV with the columns Question and Answer';

interface AddCourseProps {
  agent: string;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function AddCourse({ agent, onAdded, onClose }: AddCourseProps): ReactNode {
  const [book, setBook] = useState(BOOKS[0]!.value);
  const [questions, setQuestions] = useState(QUESTIONS[0]!.value);
  const add = useAddCourse(agent);
  return (
    <Modal label="Add a course" onClose={onClose}>
      <form
        className="space-y-5 p-5"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate(readInput(event.currentTarget), { onSuccess: ({ id }) => onAdded(id) });
        }}
      >
        <div>
          <p className="text-lg font-semibold">Add a course</p>
          <p className="text-muted">
            The textbook goes into the agent’s own memory, which all of its users can recall.
          </p>
        </div>
        <div className="space-y-2">
          <Chips label="Source of the textbook" value={book} options={BOOKS} onChange={setBook} />
          <Field label="Textbook" hint={book === 'file' ? FILE_HINT : 'Markdown or plain text'}>
            {(id) =>
              book === 'file' ? (
                <FileInput id={id} name="file" accept=".md,.markdown,.txt,.pdf" />
              ) : (
                <Textarea id={id} name="text" required className="min-h-32" />
              )
            }
          </Field>
          <Field label="Title" hint="optional">
            {(id) => <Input id={id} name="title" maxLength={COURSE_LIMITS.titleChars} />}
          </Field>
        </div>
        <div className="space-y-2">
          <Chips
            label="Source of the questions"
            value={questions}
            options={QUESTIONS}
            onChange={setQuestions}
          />
          {questions === 'made' ? (
            <Field label="Questions" hint="at most; a model takes two calls for each, every round">
              {(id) => (
                <Input
                  id={id}
                  name="count"
                  type="number"
                  min={1}
                  max={COURSE_LIMITS.questions}
                  defaultValue={DEFAULT_QUESTION_COUNT}
                  className="max-w-24"
                />
              )}
            </Field>
          ) : (
            <Field label="Questions" hint={SHEET_HINT}>
              {(id) =>
                questions === 'file' ? (
                  <FileInput id={id} name="sheet" accept=".csv,.tsv,.txt" />
                ) : (
                  <Textarea
                    id={id}
                    name="sheetText"
                    required
                    className="min-h-20"
                    placeholder={'Question,Answer\nWhat stops the bike?,The brakes'}
                  />
                )
              }
            </Field>
          )}
        </div>
        <Problem error={add.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" disabled={add.isPending}>
            {add.isPending && <Spinner />} Start studying
          </Button>
        </div>
      </form>
    </Modal>
  );
}

function FileInput(props: ComponentProps<'input'>): ReactNode {
  return (
    <input
      type="file"
      required
      className="w-full rounded border border-dashed border-edge p-3 text-muted file:mr-3 file:h-7 file:rounded file:bg-selected file:px-2.5 file:text-ink"
      {...props}
    />
  );
}
