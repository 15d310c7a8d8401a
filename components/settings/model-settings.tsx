import type { ReactNode } from 'react';
import { useModelSettings } from '@/components/api/use-model';
import { Pending } from '@/components/ui/states';
import { BudgetPanel } from './usage/budget-panel';
import { ConnectionPanel } from './connection/connection-panel';
import { FailuresPanel } from './failures-panel';
import { LearningPanel } from './learning/learning-panel';
import { UsagePanel } from './usage/usage-panel';

export function ModelSettings(): ReactNode {
  const query = useModelSettings();
  const { data: settings } = query;
  if (!settings) return <Pending query={query} />;
  return (
    <>
      <ConnectionPanel settings={settings} />
      <BudgetPanel budget={settings.budget} />
      <UsagePanel />
      <LearningPanel hasModel={settings.connection !== null} />
      <FailuresPanel />
    </>
  );
}
