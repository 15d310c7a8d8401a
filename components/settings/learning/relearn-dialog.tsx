import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useRedoExtraction, useRelearnPreview } from '@/components/api/use-extraction';
import { countOf, formatCount, formatTokens } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/modal';
import { Facts } from '@/components/ui/section';
import { Pending } from '@/components/ui/states';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Estimate } from '@/lib/core/schemas/model';
import { formatCost } from '../words';

/** A dialog, since what has been spent cannot be undone. */
export function RelearnDialog({
  agent,
  onClose,
}: {
  agent: Agent;
  onClose: () => void;
}): ReactNode {
  const preview = useRelearnPreview(agent.id);
  const redo = useRedoExtraction(agent.id);
  const { messages = 0, estimate } = preview.data ?? {};
  const relearn = (): void =>
    redo.mutate('local', {
      onSuccess(started) {
        toast(`Relearning ${countOf(started.messages, 'message')}`);
        onClose();
      },
    });
  return (
    <Modal label={`Relearn ${agent.name} with the model`} onClose={onClose}>
      <div className="space-y-3 p-5 wrap-anywhere">
        <p className="text-lg font-semibold">Relearn with the model?</p>
        <p className="text-muted">
          The messages of {agent.name} that local rules read are sent to the model. What people have
          corrected or deleted stays as they left it.
        </p>
        {estimate ? (
          <Figures messages={messages} estimate={estimate} />
        ) : (
          <Pending query={preview} />
        )}
        <div className="flex justify-end gap-2 pt-1">
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" disabled={messages === 0 || redo.isPending} onClick={relearn}>
            Relearn
          </Button>
        </div>
      </div>
    </Modal>
  );
}

function Figures({ messages, estimate }: { messages: number; estimate: Estimate }): ReactNode {
  const { model, calls, inputTokens, outputTokens, usd, days } = estimate;
  return (
    <>
      <div className="rounded border bg-page p-3">
        <Facts
          rows={[
            ['Messages', formatCount(messages)],
            ['Calls', `About ${formatCount(calls)}, to ${model}`],
            ['Tokens', `About ${formatTokens(inputTokens)} in, ${formatTokens(outputTokens)} out`],
            ['Cost', usd === null ? 'Unknown: set the model’s price to see it' : formatCost(usd)],
            [
              'Budget',
              days > 1 ? `Spread over ${countOf(days, 'day')}` : 'Fits in what is left today',
            ],
          ]}
        />
      </div>
      <p className="text-sm text-muted">
        This is an estimate. The daily budget limits what is spent.
        {days > 1 && ' Each day’s budget will be used up, and chat then answers locally.'}
      </p>
    </>
  );
}
