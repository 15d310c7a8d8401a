'use client';

import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { BackupSettings } from '@/components/backups/backup-settings';
import { PeopleSettings } from '@/components/people/people-settings';
import { PrivacySettings } from '@/components/privacy/privacy-settings';
import { PageHeader } from '@/components/ui/page-header';
import { Tabs } from '@/components/ui/tabs';
import { WebhookSettings } from '@/components/webhooks/webhook-settings';
import { EncryptionPanel } from './encryption-panel';
import { ModelSettings } from './model-settings';

const VIEWS = [
  { value: 'model', label: 'Model', content: <ModelSettings /> },
  { value: 'people', label: 'People', content: <PeopleSettings /> },
  {
    value: 'privacy',
    label: 'Privacy',
    content: (
      <>
        <PrivacySettings />
        <EncryptionPanel />
      </>
    ),
  },
  { value: 'backups', label: 'Backups', content: <BackupSettings /> },
  { value: 'webhooks', label: 'Webhooks', content: <WebhookSettings /> },
] as const;

const viewParser = parseAsStringLiteral(VIEWS.map(({ value }) => value))
  .withDefault('model')
  .withOptions({ history: 'push' });

export function SettingsPage(): ReactNode {
  const [view, setView] = useQueryState('view', viewParser);
  return (
    <>
      <PageHeader title="Settings" summary="For the whole installation" />
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-5xl p-4 md:px-8 md:pb-8">
          <Tabs
            label="Settings"
            value={view}
            onChange={(chosen) => void setView(chosen)}
            tabs={VIEWS.map(({ content, ...tab }) => ({
              ...tab,
              content: <div className="space-y-7 pt-2">{content}</div>,
            }))}
          />
        </div>
      </div>
    </>
  );
}
