import { ArrowRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { KIND_NAMES } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { formatCost } from '@/components/settings/words';
import { Facts, Section } from '@/components/ui/section';
import type { ImportPreview } from '@/lib/core/schemas/import';
import type { Estimate } from '@/lib/core/schemas/model';
import { SkipList } from './skip-list';
import { maskedOf } from './words';

const SHOWN_USERS = 6;

function costOf({ usd, calls, model, days }: Estimate): string {
  const cost = usd === null ? 'An unknown amount' : formatCost(usd);
  const span = days > 1 ? ` The daily budget spreads it over ${countOf(days, 'day')}.` : '';
  return `${cost} to draw facts from the messages, in about ${countOf(calls, 'call')} to ${model}.${span}`;
}

export function PreviewView({ preview }: { preview: ImportPreview }): ReactNode {
  const { nameOfUser } = useScope();
  const { imported, known, skipped, skips, kinds, users, columns, samples, from, to, estimate } =
    preview;
  const owners = users
    .slice(0, SHOWN_USERS)
    .map(
      ({ user, count }) => nameOfUser(user) + (users.length > 1 ? ` (${formatCount(count)})` : ''),
    );
  const inChats =
    preview.conversations > 0 ? `, in ${countOf(preview.conversations, 'conversation')}` : '';
  const shared = users.find(({ user }) => user === null);
  return (
    <>
      <dl className="grid grid-cols-3 divide-x rounded border bg-page tabular-nums">
        {Object.entries({ New: imported, 'Already there': known, Skipped: skipped - known }).map(
          ([name, count]) => (
            <div key={name} className="px-3 py-2">
              <dt className="text-sm text-muted">{name}</dt>
              <dd className="text-xl font-semibold">{formatCount(count)}</dd>
            </div>
          ),
        )}
      </dl>
      <Facts
        rows={[
          ['Becomes', kinds.map(({ kind, count }) => countOf(count, kind)).join(', ') + inChats],
          [
            'Goes to',
            users.length > 0 && (
              <>
                {owners.join(', ')}
                {users.length > SHOWN_USERS && ' and more'}
                {shared && (
                  <span className="ml-2 font-medium text-bad">
                    <TriangleAlert aria-hidden className="mr-1 inline size-3.5 align-[-2px]" />
                    {users.length > 1
                      ? `Every user can recall the ${countOf(shared.count, 'memory')} without a user.`
                      : 'Every user can recall these. If they are one person’s, name that user below.'}
                  </span>
                )}
              </>
            ),
          ],
          ['Dated', from && to && [...new Set([from, to].map(formatDate))].join(' to ')],
          ['Masked', maskedOf(preview.masked)],
          ['Cost', estimate && costOf(estimate)],
        ]}
      />
      {columns.length > 0 && (
        <Section title="Columns">
          <ul className="flex flex-wrap gap-1.5 text-sm">
            {columns.map(({ name, readAs }, index) => (
              <li
                key={index}
                className="flex max-w-full items-center gap-1 rounded border bg-page px-2 py-0.5"
              >
                <span className="truncate">{name}</span>
                <ArrowRight
                  role="img"
                  aria-hidden={false}
                  aria-label="is read as"
                  className="size-3 text-muted"
                />
                <span className="text-muted">{readAs === 'at' ? 'time' : readAs}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {samples.length > 0 && (
        <Section title="Samples">
          <ul className="divide-y rounded border">
            {samples.map(({ kind, user, lead, content, at }, index) => (
              <li key={index} className="flex gap-3 px-3 py-1.5">
                <span className="w-16 shrink-0 text-sm leading-5 text-muted max-sm:hidden">
                  {KIND_NAMES[kind]}
                </span>
                <span className="line-clamp-2 min-w-0 flex-1 wrap-anywhere">
                  {lead && <span className="text-muted">{lead}: </span>}
                  {content}
                </span>
                {users.length > 1 && (
                  <span className="max-w-24 shrink-0 truncate text-sm leading-5 text-muted">
                    {nameOfUser(user)}
                  </span>
                )}
                {at && (
                  <span className="shrink-0 text-sm leading-5 text-muted">{formatDate(at)}</span>
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {skipped > 0 && (
        <details className="space-y-2" open={skipped > known && skipped - known <= 5}>
          <summary className="cursor-pointer text-sm font-semibold text-muted">
            What is left out, and why
          </summary>
          <SkipList skips={skips}>
            {skipped > skips.length &&
              `And ${formatCount(skipped - skips.length)} more. The import lists them all.`}
          </SkipList>
        </details>
      )}
    </>
  );
}
