'use client';

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '@/components/api/client';
import { useModelSettings } from '@/components/api/use-model';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, Pending } from '@/components/ui/states';
import { BudgetPanel } from './budget-panel';
import { ConnectionPanel } from './connection-panel';
import { FailuresPanel } from './failures-panel';
import { LearningPanel } from './learning-panel';
import { UsagePanel } from './usage-panel';

export function SettingsPage(): ReactNode {
  const query = useModelSettings();
  const { data: settings, error } = query;
  return (
    <>
      <PageHeader title="Settings" summary="The language model, for every agent" />
      {settings ? (
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto max-w-5xl space-y-7 p-4 md:p-8">
            <ConnectionPanel settings={settings} />
            <BudgetPanel budget={settings.budget} />
            <UsagePanel />
            <LearningPanel hasModel={settings.connection !== null} />
            <FailuresPanel />
          </div>
        </div>
      ) : error instanceof ApiError && error.status === 403 ? (
        <Empty icon={Lock} title="Settings are for admins">
          Ask an admin to connect a model or to change its budget.
        </Empty>
      ) : (
        <Pending query={query} />
      )}
    </>
  );
}
