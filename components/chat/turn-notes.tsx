import {
  CheckCheck,
  CircleHelp,
  Eraser,
  RefreshCw,
  ScanSearch,
  Sparkles,
  Undo2,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useForgetInTurn, useUndoInTurn } from '@/components/api/use-chat';
import { countOf } from '@/components/format/numbers';
import { Allowed } from '@/components/people/allowed';
import { useScope } from '@/components/scope/scope-context';
import { Button, IconButton } from '@/components/ui/button';
import { MOST_OFFERED, type Turn, type TurnUndo } from '@/lib/core/schemas/chat';
import type { Memory } from '@/lib/core/schemas/memory';
import { CitationMark, citationsOf, hasChanged } from './answer';
import { Note, Notes, TakenAlong, wordsOf } from './notes';

const EFFECTS = {
  learned: { name: 'Learned', icon: Sparkles, tone: 'good' },
  changed: { name: 'Changed', icon: RefreshCw, tone: 'accent' },
  forgotten: { name: 'Forgotten', icon: Eraser, tone: 'bad' },
  confirmed: { name: 'Already known', icon: CheckCheck, tone: 'muted' },
} as const;

/** What memory did in one turn. `settled` is false while its answer is still coming. */
export function TurnNotes({ turn, settled }: { turn: Turn; settled: boolean }): ReactNode {
  const undo = useUndoInTurn(turn.id);
  const undoButton = (label: string, what: TurnUndo, undone: boolean): ReactNode =>
    undone ? (
      <span className="text-muted">undone</span>
    ) : (
      <Allowed needs="curator">
        <IconButton
          icon={Undo2}
          label={label}
          disabled={!settled || undo.isPending}
          className="-my-1"
          onClick={() => undo.mutate(what)}
        />
      </Allowed>
    );
  const cited = citationsOf(turn.answer, turn.recalled);
  return (
    <div role="group" aria-label="What memory did" className="space-y-2.5 text-sm empty:hidden">
      {Object.entries(EFFECTS).map(([type, { name, ...badge }]) => (
        <Notes key={type} name={name} {...badge}>
          {turn.effects.flatMap(({ memory, others, undone, ...effect }, i) =>
            effect.type !== type ? (
              []
            ) : (
              <li key={i} className="flex items-start gap-1.5">
                <div className="min-w-0 flex-1">
                  {type !== 'forgotten' &&
                    others.map((old) => <Note key={old.id} memory={old} struck={isGone(old)} />)}
                  {memory && <Note memory={memory} struck={isGone(memory)} />}
                  {type === 'forgotten' && <TakenAlong memories={others} />}
                </div>
                {undoButton(
                  `Undo: ${name.toLowerCase()} “${wordsOf(memory ?? others[0])}”`,
                  { effect: i },
                  undone,
                )}
              </li>
            ),
          )}
        </Notes>
      ))}
      <ToForget turn={turn} settled={settled} />
      <Notes name="Recalled" icon={ScanSearch} tone="muted" folds>
        {cited.map((citation, i) => (
          <li key={citation.number} className="flex items-start gap-1.5">
            <CitationMark place={i + 1} changed={hasChanged(citation)} />
            <div className="min-w-0 flex-1">
              <Note memory={citation.memory} struck={hasChanged(citation)} />
            </div>
            {undoButton(
              `Undo: used “${wordsOf(citation.memory)}”`,
              { used: citation.memory.id },
              citation.undone,
            )}
          </li>
        ))}
      </Notes>
      {settled && turn.effects.length === 0 && <Uncited turn={turn} cited={cited.length} />}
    </div>
  );
}

function isGone({ status }: Memory): boolean {
  return status === 'trashed' || status === 'superseded';
}

function ToForget({ turn, settled }: { turn: Turn; settled: boolean }): ReactNode {
  const forget = useForgetInTurn(turn.id);
  return (
    <Notes name="Forget this?" icon={CircleHelp} tone="accent">
      {turn.unsureToForget
        .filter(({ status }) => status !== 'trashed')
        .slice(0, MOST_OFFERED)
        .map((memory) => (
          <li key={memory.id} className="flex items-start justify-between gap-1.5">
            <Note memory={memory} />
            <Button
              aria-label={`Forget “${wordsOf(memory)}”`}
              disabled={!settled || forget.isPending}
              onClick={() => forget.mutate(memory.id)}
            >
              Forget
            </Button>
          </li>
        ))}
    </Notes>
  );
}

/** The way to why something was, or was not, recalled. */
function Uncited({ turn, cited }: { turn: Turn; cited: number }): ReactNode {
  const { href } = useScope();
  const rest = turn.recalled.length - cited;
  return (
    turn.recall &&
    rest > 0 && (
      <Link
        prefetch={false}
        href={href('/recall', { view: 'recorded', recall: turn.recall })}
        className="block text-muted hover:text-accent hover:underline"
      >
        {countOf(rest, cited > 0 ? 'other memory' : 'memory')} at hand, not cited
      </Link>
    )
  );
}
