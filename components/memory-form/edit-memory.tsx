import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ApiError } from '@/components/api/client';
import { useEditMemory } from '@/components/api/use-memory';
import { STATUS_NAMES } from '@/components/format/words';
import { StateDiff } from '@/components/inspector/history/state-diff';
import type { Memory } from '@/lib/core/schemas/memory';
import { dropDraft } from './drafts';
import { mainFieldsOf, RECORD_FIELDS, type FormField } from './fields';
import { MemoryForm } from './memory-form';

const REASON: FormField = { name: 'reason', label: 'Why, for the history', control: 'line' };

interface EditMemoryProps {
  /** The version that the form opened with. */
  base: Memory;
  latest: Memory;
  onDone: () => void;
}

export function EditMemory({ base, latest, onDone }: EditMemoryProps): ReactNode {
  const edit = useEditMemory(base.id, { showsError: true });
  // Only a save that was refused shows the other version, and only what was shown can be saved over.
  const [refused, setRefused] = useState(false);
  const conflict = refused && latest.version !== base.version;

  function finish(): void {
    dropDraft(base.id);
    onDone();
  }

  async function save({ reason, ...changes }: Record<string, unknown>): Promise<void> {
    if (Object.keys(changes).length === 0) return finish();
    const { version } = conflict ? latest : base;
    try {
      await edit.mutateAsync({
        ...changes,
        version,
        reason: (reason as string | null) ?? undefined,
      });
      finish();
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) setRefused(true);
      throw error;
    }
  }

  return (
    <MemoryForm
      title={`Edit ${base.kind}`}
      action={conflict ? 'Save mine anyway' : 'Save'}
      fields={[
        ...mainFieldsOf(base.kind),
        ...(base.kind === 'procedure' ? RECORD_FIELDS : []),
        REASON,
      ]}
      kind={base.kind}
      base={base}
      draftKey={base.id}
      saving={edit.isPending}
      save={save}
      onCancel={finish}
    >
      {conflict && <Conflict base={base} latest={latest} />}
    </MemoryForm>
  );
}

function Conflict({ base, latest }: Omit<EditMemoryProps, 'onDone'>): ReactNode {
  return (
    <section aria-label="Conflict" className="space-y-2 rounded border border-bad p-3">
      <h3 className="flex items-center gap-1.5 font-semibold text-bad">
        <TriangleAlert /> It changed while you were editing
      </h3>
      <StateDiff before={base} after={latest} />
      {latest.status !== base.status && <p>Its status is now “{STATUS_NAMES[latest.status]}”.</p>}
      <p className="text-muted">
        Your text is kept below. Saving replaces only the fields that you changed.
      </p>
    </section>
  );
}
