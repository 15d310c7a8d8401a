import { Check, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAnswers } from '@/components/api/use-courses';
import { MemoryLink } from '@/components/inspector/memory-link';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { Chips } from '@/components/ui/chips';
import { Facts, Section } from '@/components/ui/section';
import { optionsOf } from '@/components/ui/select';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Course, CourseAnswer } from '@/lib/core/schemas/course';
import { useCoursesUrl } from './courses-url';

const REASONER_NOTES: Record<CourseAnswer['reasoner'], string> = {
  local:
    'Local reasoning answered by quoting a recalled sentence, and graded by shared words. That tests what recall finds, not understanding.',
  model: 'The model answered from recalled memories alone, and graded.',
};

export function Answers({ id, round }: { id: string; round: Course['rounds'][number] }): ReactNode {
  const [{ answers }, setUrl] = useCoursesUrl();
  const { href } = useScope();
  const { number, asked, correct, sleep } = round;
  const list = useAnswers(id, { round: number, correct: answers === 'missed' ? false : undefined });
  const options = optionsOf({ missed: `Missed ${asked - correct}`, all: `All ${asked}` });
  return (
    <Section
      title={`Round ${number}: ${correct} of ${asked} right`}
      aside={
        <Chips
          label="Questions"
          value={answers}
          options={options}
          onChange={(chosen) => void setUrl({ answers: chosen })}
        />
      }
    >
      <p className="text-sm text-muted">
        {round.reasoners.map((reasoner) => REASONER_NOTES[reasoner]).join(' ')}{' '}
        {sleep && (
          <Link href={href('/sleep', { sleep })} className="text-accent underline">
            The sleep after it
          </Link>
        )}
      </p>
      {!list.data && <Pending query={list} />}
      {list.data?.total === 0 && (
        <p className="py-2 text-muted">
          {asked > 0 ? 'No question was missed.' : 'No answers yet.'}
        </p>
      )}
      <ul className="divide-y rounded-lg border bg-panel empty:hidden">
        {list.data?.items.map((answer) => (
          <Answer key={answer.id} {...answer} />
        ))}
      </ul>
      <ShowMore list={list} />
    </Section>
  );
}

function Answer({ question, answer, expected, correct, passage }: CourseAnswer): ReactNode {
  return (
    <li className="space-y-1.5 px-3 py-2.5">
      <div className="flex items-baseline justify-between gap-3">
        <p className="min-w-0 font-medium wrap-anywhere">{question}</p>
        <Badge icon={correct ? Check : X} tone={correct ? 'good' : 'bad'}>
          {correct ? 'Right' : 'Missed'}
        </Badge>
      </div>
      <Facts
        rows={[
          ['It answered', answer ?? <span className="text-muted">It did not know.</span>],
          ['Expected', expected],
          [
            'Right passage',
            passage ? (
              <>
                <MemoryLink id={passage.id}>{passage.title || 'Open it'}</MemoryLink>
                {!correct && <p className="text-muted">{passage.text}</p>}
              </>
            ) : (
              <span className="text-muted">None in the textbook has these words.</span>
            ),
          ],
          [
            'Why',
            !correct &&
              passage &&
              (passage.recalled
                ? 'Recall returned the passage, but the answer did not match.'
                : 'Recall did not return the passage.'),
          ],
        ]}
      />
    </li>
  );
}
