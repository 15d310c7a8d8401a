import { parseAsNumberLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useModelUsage } from '@/components/api/use-model';
import { countOf, formatTokens } from '@/components/format/numbers';
import { Select } from '@/components/ui/select';
import { Pending } from '@/components/ui/states';
import { USAGE_DAYS, type DayOfUse } from '@/lib/core/schemas/model';
import { Panel } from '../panel';
import { UsageChart } from './usage-chart';
import { UsageTable } from './usage-table';

const PERIODS = [1, 7, 30, USAGE_DAYS];
const OPTIONS = PERIODS.map((days) => ({
  value: days,
  label: days === 1 ? 'Today' : `Last ${days} days`,
}));

export function UsagePanel(): ReactNode {
  const [period, setPeriod] = useQueryState('days', parseAsNumberLiteral(PERIODS).withDefault(30));
  const query = useModelUsage(period);
  const usage = query.data;
  return (
    <Panel title="Use" about="Calls and tokens by agent and purpose. Days are in UTC.">
      <div className="flex items-center justify-between gap-3">
        {usage && <Total days={usage.days} />}
        <Select
          label="Period"
          value={period}
          options={OPTIONS}
          onChange={(days) => void setPeriod(days)}
        />
      </div>
      {!usage && <Pending query={query} />}
      {usage && usage.uses.length > 0 && (
        <>
          {usage.days.length > 1 && <UsageChart days={usage.days} />}
          <UsageTable uses={usage.uses} />
        </>
      )}
    </Panel>
  );
}

function Total({ days }: { days: DayOfUse[] }): ReactNode {
  const calls = days.reduce((sum, day) => sum + day.calls, 0);
  const tokens = days.reduce((sum, day) => sum + day.tokens, 0);
  if (calls === 0) return <p className="text-muted">No calls in this period.</p>;
  return (
    <p className="text-muted">
      <span className="text-xl font-semibold text-ink">{formatTokens(tokens)}</span> tokens in{' '}
      {countOf(calls, 'call')}
    </p>
  );
}
