'use client';

import { useState, type ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code-block';
import { PageHeader } from '@/components/ui/page-header';
import type { CreatedKey } from '@/lib/core/schemas/access';
import { FirstCall } from './first-call';
import { KeyForm } from './key-form';
import { KeyList } from './key-list';

export function ConnectPage(): ReactNode {
  const { agent } = useScope();
  const [created, setCreated] = useState<CreatedKey | null>(null);
  return (
    <>
      <PageHeader title="Connect" summary="Keys for your programs" />
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-3xl space-y-4 p-4 md:py-8">
          {created ? (
            <Card title="Your new key">
              <p role="status" className="wrap-anywhere text-muted">
                Copy “{created.name}” now: it is shown only once.
              </p>
              <CodeBlock name="the key" text={created.key} />
              <p className="text-muted">Try it:</p>
              <FirstCall
                agent={created.agent ?? agent.id}
                user={created.user ?? undefined}
                role={created.role}
                secret={created.key}
              />
              <Button onClick={() => setCreated(null)}>Done</Button>
            </Card>
          ) : (
            <Card title="Create a key">
              <KeyForm onCreated={setCreated} />
            </Card>
          )}
          <Card title="Keys">
            <KeyList onRevoked={({ id }) => id === created?.id && setCreated(null)} />
          </Card>
        </div>
      </div>
    </>
  );
}
