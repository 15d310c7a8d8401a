import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRecallRecord } from '@/components/api/use-recalls';
import { formatMs } from '@/components/format/numbers';
import { formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { useScopeUrl } from '@/components/scope/scope-url';
import { addressOfUser } from '@/components/scope/scopes';
import { Button, IconButton } from '@/components/ui/button';
import { LongText } from '@/components/ui/long-text';
import { Pending } from '@/components/ui/states';
import { controlsOf, useRecallUrl } from '../recall-url';
import { Then, Today } from './replay-columns';
import { PartsLegend } from '../score-bar';

/** A recorded recall as it was scored, beside what the same request finds today. */
export function Replay({ id }: { id: string }): ReactNode {
  const query = useRecallRecord(id);
  const { nameOfUser } = useScope();
  const [, setUrl] = useRecallUrl();
  const [, setScope] = useScopeUrl();
  const record = query.data;
  if (!record) return <Pending query={query} />;

  const { request, user, caller, at, timings, path, outcome } = record;
  const byline = [
    nameOfUser(user),
    `asked by ${caller}`,
    formatTime(at),
    `${formatMs(timings.totalMs)} on the ${path} path`,
    outcome && `outcome: ${outcome}`,
  ];
  function openInPlayground(): void {
    void setScope(addressOfUser(user));
    void setUrl({ ...controlsOf(request), view: 'playground', recall: null });
  }
  return (
    <>
      <div className="flex flex-wrap gap-3 border-b px-4 py-3">
        <IconButton
          icon={ArrowLeft}
          label="All recorded recalls"
          tone="plain"
          onClick={() => void setUrl({ recall: null })}
        />
        <div className="min-w-56 flex-1 space-y-1">
          <h2 className="text-xl font-semibold">
            <LongText text={request.query} firstChars={300} />
          </h2>
          <p className="text-sm wrap-anywhere text-muted">{byline.filter(Boolean).join(' · ')}</p>
          <PartsLegend />
        </div>
        <Button onClick={openInPlayground}>Open in playground</Button>
      </div>
      <div className="grid flex-1 grid-cols-1 @2xl:grid-cols-2 @2xl:divide-x">
        <Then record={record} />
        <Today record={record} />
      </div>
    </>
  );
}
