import clsx from 'clsx';
import { Cpu, Eraser, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '@/components/format/times';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/states';
import { RETRIABLE, type Notice, type Turn } from '@/lib/core/schemas/chat';
import { Answer } from './answer';
import { TurnNotes } from './turn-notes';

const NONE: Turn['recalled'] = [];

/** Where there is room, the notes stand beside the exchange; otherwise below it. */
export function TurnRow({
  children,
  notes,
}: {
  children: ReactNode;
  notes?: ReactNode;
}): ReactNode {
  return (
    <div className="grid gap-x-6 gap-y-3 @3xl:grid-cols-[minmax(0,1fr)_260px]">
      <div className="min-w-0 space-y-3">{children}</div>
      <div className="border-l pl-4 empty:hidden has-[>:empty]:hidden">{notes}</div>
    </div>
  );
}

export function Said({
  text,
  title,
  faint,
}: {
  text: string;
  title?: string;
  faint?: boolean;
}): ReactNode {
  return (
    <p
      title={title}
      className={clsx(
        'ml-auto w-fit max-w-[85%] rounded-xl rounded-br-sm bg-selected px-3 py-1.5 whitespace-pre-wrap wrap-anywhere',
        faint && 'text-muted',
      )}
    >
      <span className="sr-only">You said: </span>
      {text}
    </p>
  );
}

export function Thinking(): ReactNode {
  return (
    <p className="flex items-center gap-2 text-muted">
      <Spinner /> Remembering
    </p>
  );
}

interface TurnViewProps {
  turn: Turn;
  settled: boolean;
  /** Whether a model is connected, so that a local answer is worth pointing out. */
  hasModel: boolean;
  onRetry?: () => void;
}

export function TurnView({ turn, settled, hasModel, onRetry }: TurnViewProps): ReactNode {
  const { message, answer, withoutMemory, notices } = turn;
  const isForgotten = message?.status === 'trashed';
  const written = answer ? (
    <Answer text={answer} recalled={turn.recalled} />
  ) : (
    !settled && <Thinking />
  );
  return (
    <TurnRow notes={<TurnNotes turn={turn} settled={settled} />}>
      <div className="text-right">
        <div className="text-left">
          <Said
            text={message?.content ?? 'This message was erased.'}
            title={formatTime(turn.at)}
            faint={!message || isForgotten}
          />
        </div>
        {isForgotten && <Badge icon={Eraser}>Message in the trash</Badge>}
      </div>
      {withoutMemory === null ? (
        written
      ) : (
        <div className="grid gap-3 @lg:grid-cols-2">
          <Side title="With memory">{written}</Side>
          <Side title="Without memory">
            {withoutMemory ? (
              <Answer text={withoutMemory} recalled={NONE} />
            ) : (
              !settled && <Spinner />
            )}
          </Side>
        </div>
      )}
      {notices.map((notice) => (
        <NoticeLine key={notice.type} notice={notice} />
      ))}
      {settled && hasModel && turn.reasoner === 'local' && notices.length === 0 && (
        <Badge icon={Cpu}>Answered without a model</Badge>
      )}
      {settled && !isForgotten && notices.some(({ type }) => RETRIABLE.includes(type)) && (
        <Button disabled={!onRetry} onClick={onRetry}>
          Try again
        </Button>
      )}
    </TurnRow>
  );
}

function Side({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="min-w-0 rounded border bg-panel px-3 py-2">
      <p className="mb-1 text-sm text-muted">{title}</p>
      {children}
    </div>
  );
}

function NoticeLine({ notice: { type, message } }: { notice: Notice }): ReactNode {
  const failed = type === 'learning_failed' || type === 'answer_failed';
  const Icon = failed ? TriangleAlert : Info;
  return (
    <p className={clsx('flex gap-1.5 text-sm wrap-anywhere', failed ? 'text-bad' : 'text-muted')}>
      <Icon className="mt-0.5" /> {message}
    </p>
  );
}
