import { CircleCheck, CirclePause, Sparkles, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { useRemoveConnection, useTestConnection } from '@/components/api/use-model';
import { formatMs } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Facts } from '@/components/ui/section';
import { Problem, Spinner } from '@/components/ui/states';
import type { ConnectionTest, ShownConnection } from '@/lib/core/schemas/model';
import { ConnectionHeading } from './connection-heading';
import { PROVIDER_NAMES } from './words';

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
  const { provider, url, lightModel, strongModel, price, source, problem } = connection;
  const test = useTestConnection();
  const remove = useRemoveConnection();
  const [isAsking, setAsking] = useState(false);
  const passed = test.isIdle ? props.passed : test.data;
  return (
    <>
      <ConnectionHeading
        icon={Sparkles}
        title={
          <>
            <b className="font-semibold">{PROVIDER_NAMES[provider]}</b> <State />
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
      <div className="border-t pt-4">
        <Facts
          rows={[
            ['Strong model', <Noted key="" main={strongModel} note="answers and forms concepts" />],
            ['Light model', <Noted key="" main={lightModel} note="learns facts and tidies" />],
            ['Price', price && `$${price.input} in, $${price.output} out, for a million tokens`],
            ['Key', <Noted key="" {...describeKey(connection, environmentHasKey)} />],
          ]}
        />
      </div>
      <Problem error={problem ? new Error(problem) : test.error} />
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

function State(): ReactNode {
  const model = useStatus().data?.model;
  if (!model) return null;
  if (model.budgetSpent)
    return (
      <Badge icon={CirclePause} tone="bad">
        Budget spent
      </Badge>
    );
  if (model.failing)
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

interface NotedProps {
  main: string;
  note?: string;
}

function Noted({ main, note }: NotedProps): ReactNode {
  return (
    <>
      {main} {note && <span className="text-muted">· {note}</span>}
    </>
  );
}

function describeKey({ source, hasKey }: ShownConnection, environmentHasKey: boolean): NotedProps {
  if (source === 'environment') {
    return { main: 'ANTHROPIC_API_KEY', note: 'from the environment, until one is saved here' };
  }
  return {
    main: hasKey ? 'Saved here, encrypted' : 'None',
    note: environmentHasKey ? 'ANTHROPIC_API_KEY is also set, and is not used' : undefined,
  };
}
