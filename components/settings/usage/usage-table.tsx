import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatCount, formatTokens } from '@/components/format/numbers';
import type { ModelUse } from '@/lib/core/schemas/model';
import { useAgentName } from '../use-agent-name';
import { PURPOSE_NAMES } from '../words';

const COUNTS = [
  { field: 'calls', name: 'Calls', format: formatCount },
  { field: 'failures', name: 'Failed', format: formatCount },
  { field: 'inputTokens', name: 'Input', format: formatTokens },
  { field: 'outputTokens', name: 'Output', format: formatTokens },
  { field: 'cacheReadTokens', name: 'Cache read', format: formatTokens },
  { field: 'cacheWriteTokens', name: 'Cache write', format: formatTokens },
] as const;

/** An agent's rows stay together, the agent with the largest row first. */
export function UsageTable({ uses }: { uses: ModelUse[] }): ReactNode {
  const nameOf = useAgentName();
  const agents = [...new Set(uses.map(({ agent }) => agent))];
  return (
    <div
      role="group"
      aria-label="Use by agent and purpose"
      tabIndex={0}
      className="overflow-x-auto"
    >
      <table className="w-full whitespace-nowrap">
        <thead className="text-sm text-muted">
          <tr className="h-row">
            <th className="text-left font-normal">Agent and purpose</th>
            {COUNTS.map(({ name }) => (
              <th key={name} className="pl-4 text-right font-normal">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {agents.map((agent) => {
          const rows = uses.filter((use) => use.agent === agent);
          return (
            <tbody key={agent ?? ''} className="border-t">
              {agent !== null && (
                <Row uses={rows} isTotal>
                  {nameOf(agent)}
                </Row>
              )}
              {rows.map((use) => (
                <Row key={`${use.purpose} ${use.model}`} uses={[use]}>
                  <span className={clsx(agent !== null && 'pl-3')}>
                    {PURPOSE_NAMES[use.purpose]}
                  </span>{' '}
                  <span className="text-sm text-muted">{use.model}</span>
                </Row>
              ))}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}

interface RowProps {
  uses: ModelUse[];
  isTotal?: boolean;
  children: ReactNode;
}

function Row({ uses, isTotal, children }: RowProps): ReactNode {
  return (
    <tr className={isTotal ? 'h-row font-semibold' : 'h-7'}>
      <th scope="row" className="max-w-72 truncate text-left [font-weight:inherit]">
        {children}
      </th>
      {COUNTS.map(({ field, format }) => {
        const count = uses.reduce((sum, use) => sum + use[field], 0);
        const tone = count === 0 ? 'text-muted' : field === 'failures' && 'text-bad';
        return (
          <td
            key={field}
            title={formatCount(count)}
            className={clsx('pl-4 text-right tabular-nums', tone)}
          >
            {format(count)}
          </td>
        );
      })}
    </tr>
  );
}
