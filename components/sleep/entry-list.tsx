import { CirclePause, Pencil, Undo2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListQuery } from '@/components/api/use-list';
import { useUndoEntry } from '@/components/api/use-sleeps';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { SleepEntry } from '@/lib/core/schemas/sleep';
import { EntryBody } from './entry-body';

interface EntryListProps {
  list: ListQuery<SleepEntry>;
  /** A hold's own list need not say of each entry whose it is, or that it is held. */
  isBare?: boolean;
  mayUndo?: boolean;
}

export function EntryList({ list, isBare, mayUndo }: EntryListProps): ReactNode {
  if (!list.data) return <Pending query={list} />;
  return (
    <>
      <ul className="divide-y">
        {list.data.items.map((entry) => (
          <li key={entry.id} className="flex items-start gap-3 px-4 py-2">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <EntryBody entry={entry} />
            </div>
            {!isBare && <Aside entry={entry} mayUndo={mayUndo} />}
          </li>
        ))}
      </ul>
      <div className="border-t px-4 py-2 empty:hidden">
        <ShowMore list={list} />
      </div>
    </>
  );
}

function Aside({ entry, mayUndo }: { entry: SleepEntry; mayUndo?: boolean }): ReactNode {
  const { nameOfUser, users } = useScope();
  const undo = useUndoEntry(entry.id);
  const { outcome, user, change } = entry;
  // A topic that Learn opened goes when its concepts do.
  const standsAlone = change.entity !== 'topic' || entry.totalMentions > 0;
  return (
    <div
      aria-live="polite"
      className="flex max-w-32 shrink-0 flex-col items-end gap-0.5 overflow-hidden p-0.5"
    >
      {outcome === 'applied' && mayUndo && standsAlone && (
        <Button
          tone="quiet"
          className="text-sm"
          disabled={undo.isPending}
          onClick={() => undo.mutate()}
        >
          <Undo2 /> Undo
        </Button>
      )}
      {outcome === 'undone' && <Badge icon={Undo2}>Undone</Badge>}
      {outcome === 'kept' && <Badge icon={Pencil}>Changed since</Badge>}
      {outcome === 'held' && <Badge icon={CirclePause}>Would wait</Badge>}
      {user !== null && users.length > 1 && <Badge icon={UserRound}>{nameOfUser(user)}</Badge>}
    </div>
  );
}
