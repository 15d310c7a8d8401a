import { CirclePause } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useModelUsage } from '@/components/api/use-model';
import { formatTime } from '@/components/format/times';
import { Button } from '@/components/ui/button';
import { Pending } from '@/components/ui/states';
import type { Budget } from '@/lib/core/schemas/model';
import { BudgetForm } from './budget-form';
import { BudgetMeter } from './budget-meter';
import { Panel } from '../panel';

export function BudgetPanel({ budget }: { budget: Budget }): ReactNode {
  const usage = useModelUsage(1);
  const today = usage.data?.today;
  const [mode, setMode] = useState<'fresh' | 'editing' | 'edited'>('fresh');
  return (
    <Panel
      title="Daily budget"
      about="At either limit, chat answers locally and other work waits for the next day."
    >
      {today ? (
        <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          <BudgetMeter label="Calls today" used={today.calls} limit={budget.dailyCalls} />
          <BudgetMeter label="Tokens today" used={today.tokens} limit={budget.dailyTokens} />
        </div>
      ) : (
        <Pending query={usage} />
      )}
      {mode === 'editing' ? (
        <BudgetForm budget={budget} onClose={() => setMode('edited')} />
      ) : (
        <div className="flex items-center gap-3">
          {today && (
            <p className="flex gap-1.5 text-sm text-muted">
              {today.budgetSpent && <CirclePause className="mt-0.5 text-bad" />}
              <span>
                {today.budgetSpent && <b className="font-medium text-bad">Spent. </b>}
                Renews on {formatTime(today.renewsAt)}, your time.
              </span>
            </p>
          )}
          <Button
            className="ml-auto"
            autoFocus={mode === 'edited'}
            onClick={() => setMode('editing')}
          >
            Change limits
          </Button>
        </div>
      )}
    </Panel>
  );
}
