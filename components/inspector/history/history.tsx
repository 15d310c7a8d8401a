import type { ReactNode } from 'react';
import { toast } from 'sonner';
import type { ListQuery } from '@/components/api/use-list';
import { useEditMemory } from '@/components/api/use-memory';
import { formatTime } from '@/components/format/times';
import { editBetween } from '@/components/memory-form/fields';
import { useMayChange } from '@/components/scope/use-may-change';
import { Button } from '@/components/ui/button';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Action, Cause, MemoryChange } from '@/lib/core/schemas/change';
import { WITHHELD } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import { SleepLink, TaskLink, taskOf } from '../origin-links';
import { StateDiff } from './state-diff';

const ACTIONS: Record<Action, string> = {
  created: 'Created',
  edited: 'Edited',
  archived: 'Faded',
  superseded: 'Superseded',
  trashed: 'Deleted',
  restored: 'Restored',
};

const CAUSES: Record<Exclude<Cause, 'sleep'>, string> = {
  message: ', from a message',
  extraction: ', learned from a message',
  forget: ', when asked to forget',
  review: ', in Review',
  task: ', by a task',
  course: ', in a course',
  import: ', by an import',
  tool: ', with the memory tool',
  retention: ', by a retention rule',
  edit: '',
  use: ', through use',
  rebuild: ', after its sources changed',
  undo: ', by an undo',
};

export function History({
  memory,
  history,
}: {
  memory: Memory;
  history: ListQuery<MemoryChange>;
}): ReactNode {
  if (!history.data) return <Pending query={history} />;
  return (
    <>
      <ol aria-label="Versions" className="ml-1">
        {history.data.items.map((change) => (
          <Version key={change.id} change={change} memory={memory} />
        ))}
      </ol>
      <ShowMore list={history} />
    </>
  );
}

function Why({ change }: { change: MemoryChange }): ReactNode {
  const { cause, after } = change;
  const task = taskOf(after);
  if (cause === 'sleep')
    return (
      <>
        , during <SleepLink change={change} />
      </>
    );
  if (cause === 'task' && task)
    return (
      <>
        , in <TaskLink task={task} text="a task" />
      </>
    );
  return CAUSES[cause];
}

function Version({ change, memory }: { change: MemoryChange; memory: Memory }): ReactNode {
  const edit = useEditMemory(memory.id);
  const fields = editBetween(memory, change.after);
  const mayChange = useMayChange();
  const canRevert =
    mayChange('writer', memory) &&
    memory.status !== 'trashed' &&
    change.after.content !== WITHHELD &&
    // Only the memory tool can empty a file.
    fields.content?.trim() !== '' &&
    Object.keys(fields).length > 0;
  // The memory tool dates a file anew with each edit, which the version's own time already says.
  const before =
    change.cause === 'tool' && change.before
      ? { ...change.before, at: change.after.at }
      : change.before;
  const revert = (): void =>
    edit.mutate(
      { ...fields, version: memory.version, reason: `Reverted to version ${change.version}.` },
      { onSuccess: () => toast(`Reverted to version ${change.version}`) },
    );
  return (
    <li className="relative space-y-2 border-l pb-5 pl-4 wrap-anywhere last:border-transparent last:pb-2">
      <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-edge ring-4 ring-panel" />
      <div className="flex justify-between gap-2">
        <div>
          <p>
            <strong className="font-semibold">{ACTIONS[change.action]}</strong> by{' '}
            {change.actor.name}
            <Why change={change} />
          </p>
          <p className="text-sm text-muted">
            Version {change.version} · {formatTime(change.at)}
          </p>
        </div>
        {canRevert && (
          <Button
            aria-label={`Revert to version ${change.version}`}
            disabled={edit.isPending}
            onClick={revert}
          >
            Revert
          </Button>
        )}
      </div>
      {change.reason && <p className="text-muted">{change.reason}</p>}
      <StateDiff before={before} after={change.after} />
    </li>
  );
}
