import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useCallsBy } from '@/components/api/use-activity';
import { useKeys } from '@/components/api/use-keys';
import { useScope } from '@/components/scope/scope-context';
import { hrefOf } from '@/components/scope/scope-url';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/states';
import { OUTCOME_WORDS } from '@/lib/core/activity/wording';
import { describeLimits } from '@/lib/core/grants';
import type { CreatedKey } from '@/lib/core/schemas/access';
import { progressOf, type Progress } from './progress-of';

interface ArrivalProps {
  created: CreatedKey | null;
  agent: string;
  user?: string;
}

/** Watches a new key until a call with it succeeds. */
export function Arrival({ created, ...scope }: ArrivalProps): ReactNode {
  if (created) return <Watch key={created.id} created={created} {...scope} />;
  return (
    <Line icon={<CircleDashed className="text-muted" />}>
      <span className="text-muted">Create a key, and this watches for its first call.</span>
    </Line>
  );
}

function useProgress(id: string): Progress {
  const caller = `key:${id}`;
  const isUsed = !!useKeys().data?.items.find((key) => key.id === id)?.lastUsedAt;
  const progress = progressOf(isUsed, useCallsBy(caller).data?.items ?? []);
  useKeys({ watching: !isUsed });
  useCallsBy(caller, { watching: progress.stage !== 'succeeded' });
  return progress;
}

function Watch({ created, agent, user }: ArrivalProps & { created: CreatedKey }): ReactNode {
  const { href } = useScope();
  const { id, name, role } = created;
  const progress = useProgress(id);
  switch (progress.stage) {
    case 'waiting':
      return <Line icon={<Spinner />}>Waiting for the first call with “{name}”…</Line>;
    case 'recognised':
      return (
        <Line icon={<Spinner />}>
          “{name}” was recognised, but has not read or stored anything yet. If your program got an
          error, its message says why.
        </Line>
      );
    case 'succeeded':
      return (
        <Line
          icon={<CircleCheck className="text-good" />}
          link={{ name: 'See the memories', href: hrefOf('/memories', { agent, user }) }}
        >
          A call with “{name}” has succeeded.
        </Line>
      );
    case 'refused':
    case 'failed':
      return (
        <Line
          icon={<CircleAlert className="text-bad" />}
          link={{ name: 'See its calls', href: href('/activity', { who: `key:${id}` }) }}
        >
          A call with “{name}” {progress.stage === 'refused' ? 'was refused' : 'failed'}
          {progress.outcome !== 'internal' &&
            `: ${OUTCOME_WORDS[progress.outcome].toLowerCase()}`}.{' '}
          {progress.outcome === 'forbidden' &&
            `Its role is ${role}, for ${describeLimits(created)}. `}
          Waiting for one that succeeds…
        </Line>
      );
  }
}

interface LineProps {
  icon: ReactNode;
  link?: { name: string; href: string };
  children: ReactNode;
}

function Line({ icon, link, children }: LineProps): ReactNode {
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-x-4 gap-y-2">
      <p role="status" className="flex min-w-0 flex-1 basis-60 gap-2 wrap-anywhere">
        <span className="mt-[3px]">{icon}</span>
        <span>{children}</span>
      </p>
      {link && (
        <Button asChild>
          <Link href={link.href}>{link.name}</Link>
        </Button>
      )}
    </div>
  );
}
