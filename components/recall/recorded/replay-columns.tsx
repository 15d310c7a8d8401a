import { ArrowDown, ArrowUp, Check, Minus, Pencil, Sparkle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useVersion } from '@/components/api/use-memory';
import { useDryRecall } from '@/components/api/use-recalls';
import type { OwnedState } from '@/components/memories/use-lead';
import { Badge } from '@/components/ui/badge';
import { Pending } from '@/components/ui/states';
import type { Weights } from '@/lib/core/agent-settings';
import type { RecallRecord } from '@/lib/core/schemas/recall';
import { ListHeading, ResultRow } from '../result-row';

function useReplay({ agent, user, request }: RecallRecord): ReturnType<typeof useDryRecall> {
  // A key that is limited to a user need not name that user in its request.
  return useDryRecall(agent, { ...request, user: user ?? undefined });
}

export function Then({ record }: { record: RecallRecord }): ReactNode {
  const today = useReplay(record).data?.results;
  return (
    <Column title="As scored then" weights={record.weights} isEmpty={record.results.length === 0}>
      {record.results.map((result, index) => (
        <Recalled
          key={result.id}
          result={result}
          rank={index + 1}
          dropped={!!today?.every(({ id }) => id !== result.id)}
        />
      ))}
    </Column>
  );
}

interface RecalledProps {
  result: RecallRecord['results'][number];
  rank: number;
  /** The same request does not find it today. */
  dropped: boolean;
}

/** A result in the version that was returned. Today's text never stands in for it. */
function Recalled({ result, rank, dropped }: RecalledProps): ReactNode {
  const { id, memory, version, used } = result;
  const changed = memory !== null && memory.version !== version;
  const then = useVersion(id, version, changed);

  function shown(): OwnedState | string {
    if (!memory) return 'This memory no longer exists.';
    if (!changed) return memory;
    if (then.data)
      return { ...then.data, agent: memory.agent, user: memory.user, status: memory.status };
    if (then.data === null) return `Version ${version} is no longer in its history.`;
    return then.error?.message ?? `Loading version ${version}…`;
  }

  const marks = (
    <>
      {used && (
        <Badge icon={Check} tone="good">
          Used
        </Badge>
      )}
      {changed && <Badge icon={Pencil}>Changed since</Badge>}
      {dropped && (
        <Badge icon={Minus} tone="bad">
          Not recalled today
        </Badge>
      )}
    </>
  );
  return <ResultRow rank={rank} id={id} memory={shown()} scored={result} marks={marks} />;
}

export function Today({ record }: { record: RecallRecord }): ReactNode {
  const query = useReplay(record);
  if (!query.data) return <Pending query={query} />;
  const { results, explanation } = query.data;
  return (
    <Column title="Replayed today" weights={explanation?.weights} isEmpty={results.length === 0}>
      {results.map((result, index) => (
        <ResultRow
          key={result.id}
          rank={index + 1}
          id={result.id}
          memory={result}
          passage={result.passage}
          scored={result}
          marks={
            <Movement from={record.results.findIndex(({ id }) => id === result.id)} to={index} />
          }
        />
      ))}
    </Column>
  );
}

function Movement({ from, to }: { from: number; to: number }): ReactNode {
  if (from === -1)
    return (
      <Badge icon={Sparkle} tone="accent">
        New
      </Badge>
    );
  if (from > to)
    return (
      <Badge icon={ArrowUp} tone="good">
        Up {from - to}
      </Badge>
    );
  return from < to && <Badge icon={ArrowDown}>Down {to - from}</Badge>;
}

interface ColumnProps {
  title: string;
  weights?: Weights;
  isEmpty: boolean;
  children: ReactNode;
}

function Column({ title, weights, isEmpty, children }: ColumnProps): ReactNode {
  const weighing = Object.entries(weights ?? {}).map(
    ([name, weight]) => `${name} ${weight.toFixed(2)}`,
  );
  return (
    <section aria-label={title} className="@container">
      <ListHeading>
        <span className="mr-2 text-ink">{title}</span>{' '}
        <span className="font-normal">{weighing.join(' · ')}</span>
      </ListHeading>
      {isEmpty ? <p className="p-4 text-muted">Nothing was relevant.</p> : <ol>{children}</ol>}
    </section>
  );
}
