import { History, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { capitalise } from '@/components/format/words';
import { OtherScope } from '@/components/scope/other-scope';
import type { Address } from '@/components/scope/scopes';
import { Badge } from '@/components/ui/badge';
import { Empty } from '@/components/ui/states';
import type { Explanation, Recall, RecallResult } from '@/lib/core/schemas/recall';
import { ActivationPath } from './activation-path';
import { CauseBadge } from './cause-badge';
import { ListHeading, ResultRow } from '../result-row';
import { PartsLegend } from '../score-bar';

interface ResultsProps {
  recall: Recall;
  searched: Address;
  /** The memories that were searched, in words. */
  whose: string;
}

export function Results({
  recall: { results, explanation },
  searched,
  whose,
}: ResultsProps): ReactNode {
  const nearMisses = explanation?.nearMisses ?? [];
  return (
    <>
      {results.length === 0 ? (
        <Empty
          icon={SearchX}
          title="Nothing is recalled"
          actions={<OtherScope searched={searched} />}
        >
          Nothing in {whose} is relevant enough and fits the options.
        </Empty>
      ) : (
        <section aria-label="Results">
          <div className="space-y-1 border-b px-4 py-2 text-sm text-muted">
            <p className="wrap-anywhere">
              <strong className="font-semibold text-ink">
                {countOf(results.length, 'result')}
              </strong>{' '}
              from {whose}
              {explanation && notesOf(explanation).map((note) => ` · ${note}`)}
            </p>
            <PartsLegend />
          </div>
          <ol>
            {results.map((result, index) => (
              <Explained key={result.id} result={result} rank={index + 1} />
            ))}
          </ol>
        </section>
      )}
      {nearMisses.length > 0 && (
        <section aria-label="Near misses">
          <ListHeading>
            Near misses{results.length === 0 && ': the closest memories, which fell short'}
          </ListHeading>
          <ul>
            {nearMisses.map((miss) => (
              <Explained key={miss.id} result={miss}>
                <CauseBadge cause={miss.cause} />
              </Explained>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function notesOf({ people, dates, arms }: Explanation): string[] {
  return [
    ...(people.length > 0 ? [`the query names ${people.map(capitalise).join(', ')}`] : []),
    ...dates.map((date) => `“${date}” is read as a date`),
    ...(arms.includes('vectors') ? [] : ['searched without meaning']),
  ];
}

function Explained({
  result,
  rank,
  children,
}: {
  result: RecallResult;
  rank?: number;
  children?: ReactNode;
}): ReactNode {
  const marks = (
    <>
      {result.outdated && (
        <Badge icon={History} tone="bad">
          Outdated
        </Badge>
      )}
      {children}
    </>
  );
  return (
    <ResultRow
      rank={rank}
      id={result.id}
      memory={result}
      passage={result.passage}
      scored={result}
      marks={marks}
    >
      <ActivationPath result={result} />
    </ResultRow>
  );
}
