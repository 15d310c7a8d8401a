import type { ReactNode } from 'react';
import { useModelSettings } from '@/components/api/use-model';
import { BudgetPanel } from '@/components/settings/usage/budget-panel';
import { FailuresPanel } from '@/components/settings/failures-panel';
import { UsagePanel } from '@/components/settings/usage/usage-panel';
import { Pending } from '@/components/ui/states';

export function ModelView(): ReactNode {
  const query = useModelSettings();
  if (!query.data) return <Pending query={query} />;
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-5xl space-y-7 p-4 md:p-8">
        <UsagePanel />
        <BudgetPanel budget={query.data.budget} />
        <FailuresPanel />
      </div>
    </div>
  );
}
