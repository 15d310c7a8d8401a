'use client';

import type { ReactNode } from 'react';
import { Doorstep } from '@/components/shell/doorstep';
import { Button } from '@/components/ui/button';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <Doorstep title="This page failed">
      <p className="wrap-anywhere text-muted">{error.message}</p>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Doorstep>
  );
}
