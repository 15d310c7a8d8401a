import { Bot } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useExpertise } from '@/components/api/use-runs';
import { countOf, formatCount } from '@/components/format/numbers';
import { hrefOf } from '@/components/scope/scope-url';
import { Empty, Pending } from '@/components/ui/states';
import type { Expertise } from '@/lib/core/schemas/run-details';

type Agent = Expertise['agents'][number];

const CELL = 'h-row border-b px-4 text-left font-normal whitespace-nowrap';
const SIDE = `${CELL} sticky left-0 max-w-56 truncate bg-page max-sm:max-w-36`;

const RECORD: [name: string, text: (agent: Agent) => string | false][] = [
  [
    'Succeeded',
    ({ succeeded, failed }) =>
      succeeded + failed > 0 &&
      `${formatCount(succeeded)} of ${countOf(succeeded + failed, 'task')}`,
  ],
  [
    'Rated good',
    ({ ratedGood, ratedBad }) =>
      ratedGood + ratedBad > 0 &&
      `${formatCount(ratedGood)} of ${formatCount(ratedGood + ratedBad)}`,
  ],
  ['At work on', ({ running }) => running > 0 && countOf(running, 'task')],
];

export function ExpertiseTable(): ReactNode {
  const query = useExpertise();
  if (!query.data) return <Pending query={query} />;
  const { agents, topics, hidden } = query.data;
  if (agents.length === 0) {
    return (
      <Empty icon={Bot} title="No agents yet">
        An agent appears here once a task names it, or it has stored a memory.
      </Empty>
    );
  }
  const most = Math.max(1, ...topics.flatMap((topic) => topic.agents.map((a) => a.memories)));
  const heading = (text: string): ReactNode => (
    <tr>
      <th
        scope="rowgroup"
        colSpan={agents.length + 1}
        className={`${CELL} pt-4 text-sm font-semibold text-muted`}
      >
        {text}
      </th>
    </tr>
  );
  return (
    <div tabIndex={0} className="min-h-0 flex-1 overflow-auto -outline-offset-2">
      <table aria-label="Who knows what" className="w-full border-separate border-spacing-0">
        <thead className="sticky top-0 z-1 bg-page">
          <tr>
            <td className={`${SIDE} w-56`} />
            {agents.map(({ id, name, role }) => (
              <th
                key={id}
                scope="col"
                className={`${CELL} max-w-52 min-w-36 truncate py-2 align-top`}
              >
                <Link
                  href={hrefOf('/profile', { agent: id })}
                  className="font-semibold hover:underline"
                >
                  {name}
                </Link>
                <span title={role} className="block truncate text-sm text-muted">
                  {role}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heading('Record in runs')}
          {RECORD.map(([name, text]) => (
            <tr key={name}>
              <th scope="row" className={SIDE}>
                {name}
              </th>
              {agents.map((agent) => (
                <td key={agent.id} className={`${CELL} tabular-nums`}>
                  {text(agent) || <span className="text-muted">–</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          {heading('Memories behind each topic')}
          {topics.map((topic) => (
            <tr key={topic.name}>
              <th scope="row" title={topic.name} className={SIDE}>
                {topic.name}
              </th>
              {agents.map(({ id }) => (
                <td key={id} className={CELL}>
                  <Knowledge known={topic.agents.find((each) => each.id === id)} most={most} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="sticky left-0 px-4 py-3 text-muted">
        {topics.length === 0 &&
          'No topics yet. They form when an agent sleeps on what it has stored. '}
        {hidden.topics > 0 && `Not shown: ${countOf(hidden.topics, 'smaller topic')}. `}
        {hidden.agents > 0 && `Not shown: ${countOf(hidden.agents, 'agent')}.`}
      </p>
    </div>
  );
}

interface KnowledgeProps {
  known?: Expertise['topics'][number]['agents'][number];
  most: number;
}

function Knowledge({ known, most }: KnowledgeProps): ReactNode {
  if (!known) return null;
  const about = `${countOf(known.memories, 'memory')} in ${countOf(known.concepts, 'concept')}`;
  return (
    <Link
      href={hrefOf('/map', { agent: known.id })}
      prefetch={false}
      title={about}
      aria-label={about}
      className="flex h-6 max-w-48 items-center gap-2 tabular-nums hover:underline"
    >
      <span
        className="h-2.5 min-w-1 rounded-[3px] bg-accent opacity-85"
        style={{ width: `${(75 * known.memories) / most}%` }}
      />
      {formatCount(known.memories)}
    </Link>
  );
}
