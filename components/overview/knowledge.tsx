import { Sprout } from 'lucide-react';
import Link from 'next/link';
import { parseAsNumberLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useOverview } from '@/components/api/use-overview';
import { OtherScope } from '@/components/scope/other-scope';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/select';
import { Empty, Pending } from '@/components/ui/states';
import { Compression } from './compression';
import { Growth } from './growth';
import { sumOf } from './kinds';
import { Lately } from './lately';
import { Strengths } from './strengths';
import { Tile } from './tile';

const DAYS = [7, 30, 90] as const;
const SPANS = [
  { value: null, label: 'All time' },
  ...DAYS.map((days) => ({ value: days, label: `Last ${days} days` })),
];

/** What the open agent knows in the chosen scope, and how that came about. */
export function Knowledge(): ReactNode {
  const { agent, address, href, name } = useScope();
  const [days, setDays] = useQueryState('days', parseAsNumberLiteral(DAYS));
  const query = useOverview(agent.id, { ...address, days });
  const overview = query.data;
  const title = `What ${agent.name} knows${address.user !== null ? ` about ${name}` : address.own ? ' for everyone' : ''}`;
  if (!overview)
    return (
      <Tile title={title} className="min-h-80">
        <Pending query={query} />
      </Tile>
    );
  if (sumOf(overview.kinds) === 0) {
    const actions = (
      <>
        <Button asChild tone="primary">
          <Link href={href('/chat')}>Start a chat</Link>
        </Button>
        <Button asChild>
          <Link href={href('/memories')}>Store a memory</Link>
        </Button>
        <OtherScope searched={address} />
      </>
    );
    return (
      <Tile title={title}>
        <Empty icon={Sprout} title="Nothing yet" actions={actions}>
          Its growth, compression and strengths show here once it has memories.
        </Empty>
      </Tile>
    );
  }
  return (
    <>
      <Tile
        title={title}
        aside={
          <Select
            label="Time span"
            value={days}
            options={SPANS}
            onChange={(chosen) => void setDays(chosen)}
          />
        }
      >
        <Growth growth={overview.growth} />
        {overview.estimated && (
          <p className="px-4 py-1 text-sm text-muted">
            The totals are exact. Curves, sizes and strengths come from a sample.
          </p>
        )}
      </Tile>
      <div className="grid gap-4 @2xl:grid-cols-2">
        <Compression {...overview} />
        <Strengths strength={overview.strength} />
      </div>
      <Lately lately={overview.lately} nowMs={query.dataUpdatedAt} />
    </>
  );
}
