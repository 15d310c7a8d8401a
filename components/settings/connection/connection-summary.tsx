import { CircleCheck, CirclePause, Sparkles, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import {
  useModelFailures,
  useRemoveConnection,
  useTestConnection,
} from '@/components/api/use-model';
import { formatMs } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Problem, Spinner } from '@/components/ui/states';
import type { ConnectionTest, ShownConnection } from '@/lib/core/schemas/model';
import type { ModelStatus } from '@/lib/core/schemas/status';
import { ConnectionFacts } from './connection-facts';
import { ConnectionHeading } from './connection-heading';
import { PROVIDER_NAMES } from '../words';

interface ConnectionSummaryProps {
  connection: ShownConnection;
  environmentHasKey: boolean;
  /** The test that it has just been saved with. */
  passed: ConnectionTest | null;
  autoFocus: boolean;
  onEdit: () => void;
  onRemove: () => void;
}

export function ConnectionSummary(props: ConnectionSummaryProps): ReactNode {
  const { connection, environmentHasKey } = props;
  const { provider, url, source, problem } = connection;
  const test = useTestConnection();
  const remove = useRemoveConnection();
  const [isAsking, setAsking] = useState(false);
  const status = useStatus().data?.model;
  const latestFailure = useModelFailures().data?.items[0];
  const failure = status?.failing ? latestFailure?.cause : undefined;
  const trouble = problem ?? test.error?.message ?? failure;
  const passed = !trouble && (test.isIdle ? props.passed : test.data);
  return (
    <>
      <ConnectionHeading
        icon={Sparkles}
        title={
          <>
            <b className="font-semibold">{PROVIDER_NAMES[provider]}</b>{' '}
            {status && <State status={status} />}
          </>
        }
        detail={url}
      >
        <Button aria-busy={test.isPending} onClick={() => test.isPending || test.mutate()}>
          {test.isPending && <Spinner />} Test
        </Button>
        <Button autoFocus={props.autoFocus} onClick={props.onEdit}>
          Change
        </Button>
        {source === 'saved' && (
          <Button tone="danger" onClick={() => setAsking(true)}>
            Remove
          </Button>
        )}
      </ConnectionHeading>
      <ConnectionFacts connection={connection} environmentHasKey={environmentHasKey} />
      <Problem error={trouble ? new Error(trouble) : null} />
      <p role="status" className="flex gap-1.5 wrap-anywhere text-good empty:hidden">
        {passed && (
          <>
            <CircleCheck className="mt-[3px]" /> The test passed: {passed.model} answered in{' '}
            {formatMs(passed.durationMs)}.
          </>
        )}
      </p>
      {isAsking && (
        <Confirm
          title="Remove this connection?"
          action="Remove"
          onConfirm={() => {
            test.reset();
            props.onRemove();
            remove.mutate();
          }}
          onClose={() => setAsking(false)}
        >
          {connection.hasKey && 'Its key is deleted. '}
          {environmentHasKey
            ? 'ANTHROPIC_API_KEY from the environment applies again.'
            : 'Dormouse goes back to local rules.'}{' '}
          What has been learned stays.
        </Confirm>
      )}
    </>
  );
}

function State({ status }: { status: ModelStatus }): ReactNode {
  if (status.budgetSpent)
    return (
      <Badge icon={CirclePause} tone="bad">
        Budget spent
      </Badge>
    );
  if (status.failing)
    return (
      <Badge icon={TriangleAlert} tone="bad">
        Failing
      </Badge>
    );
  return (
    <Badge icon={CircleCheck} tone="good">
      Connected
    </Badge>
  );
}
