import { CloudFog, History, Pin, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { STATUS_NAMES } from '@/components/format/words';
import { Badge } from '@/components/ui/badge';
import { lineOf, shorten } from '@/lib/core/label';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { useLead, type OwnedState } from './use-lead';

const LINE_CHARS = 300;

/** The start of a memory, after its speaker, label, title or path. */
export function MemoryLine({
  memory,
  text = memory.content,
}: {
  memory: OwnedState;
  text?: string;
}): ReactNode {
  const lead = useLead(memory);
  return (
    <>
      {lead && (
        <>
          <span className="mr-1 font-semibold">{shorten(lead, 60)}</span>{' '}
        </>
      )}
      {lineOf(text, LINE_CHARS)}
    </>
  );
}

const STATUS_ICONS = { archived: CloudFog, superseded: History, trashed: Trash2 };

/** What is out of the ordinary about a memory. */
export function MemoryMarks({ memory }: { memory: MemoryState }): ReactNode {
  const { status, pinned, merged } = memory;
  return (
    <>
      {pinned && (
        <Badge icon={Pin} tone="accent">
          Pinned
        </Badge>
      )}
      {status !== 'active' && (
        <Badge icon={STATUS_ICONS[status]} tone={status === 'trashed' ? 'bad' : 'muted'}>
          {merged && status === 'superseded' ? 'Merged' : STATUS_NAMES[status]}
        </Badge>
      )}
    </>
  );
}
