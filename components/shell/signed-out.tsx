import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { Toaster } from '@/components/ui/toaster';
import { Doorstep } from './doorstep';

export function SignedOut({ linkExpired }: { linkExpired: boolean }): ReactNode {
  return (
    <Doorstep title={linkExpired ? 'That link has expired or was used' : 'You are signed out'}>
      <p className="text-muted">
        A link signs you in, once. On the machine where Dormouse runs, this command prints a new
        one:
      </p>
      <CodeBlock name="the command" text="dormouse login" />
      <p className="text-muted">In a clone of the repository:</p>
      <CodeBlock name="the command for a clone" text="npx dormouse login" />
      <Toaster />
    </Doorstep>
  );
}
