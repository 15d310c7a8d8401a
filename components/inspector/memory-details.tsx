import { Eraser, Wrench } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useHistory, useMemory } from '@/components/api/use-memory';
import { useRecalls } from '@/components/api/use-recalls';
import { findDraft } from '@/components/memory-form/drafts';
import { EditMemory } from '@/components/memory-form/edit-memory';
import { useScope } from '@/components/scope/scope-context';
import { useMayChange } from '@/components/scope/use-may-change';
import { Button } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { Tabs } from '@/components/ui/tabs';
import type { Memory } from '@/lib/core/schemas/memory';
import { Actions } from './actions';
import { FixPanel } from './fix/fix-panel';
import { Heading } from './heading';
import { History } from './history/history';
import { Recalls } from './recalls';
import { Superseded } from './succession';
import { Summary } from './summary/summary';
import { useSelection } from './use-selection';

export function MemoryDetails({ id }: { id: string }): ReactNode {
  const query = useMemory(id);
  const history = useHistory(id);
  const recalls = useRecalls(useScope().agent.id, { memory: id, limit: 10 });
  const { tab, setTab } = useSelection();
  const mayChange = useMayChange();
  // The form edits the memory as it was when it opened, so that a refetch cannot disturb it.
  const [editing, setEditing] = useState(findDraft(id)?.base ?? null);
  const editButton = useRef<HTMLButtonElement>(null);
  const fixButton = useRef<HTMLButtonElement>(null);
  const wasFixing = useRef(false);
  useEffect(() => {
    if (wasFixing.current) fixButton.current?.focus();
    wasFixing.current = tab === 'fix';
  }, [tab]);

  function stopEditing(): void {
    flushSync(() => setEditing(null));
    editButton.current?.focus();
  }

  const memory = query.data;
  if (!memory) return <Pending query={query} />;
  const mayEdit = mayChange('writer', memory);
  const mayFix = mayChange('curator', memory);
  if (editing && mayEdit) return <EditMemory base={editing} latest={memory} onDone={stopEditing} />;
  if (tab === 'fix' && mayFix)
    return <FixPanel memory={memory} onClose={() => setTab('summary')} />;
  const inTrash = memory.status === 'trashed';
  return (
    <>
      <Heading memory={memory} />
      {memory.status === 'superseded' && <Superseded memory={memory} />}
      <Actions memory={memory}>
        {mayFix && (
          <Button
            ref={fixButton}
            tone={inTrash ? 'danger' : 'primary'}
            onClick={() => setTab('fix')}
          >
            {inTrash ? <Eraser /> : <Wrench />} {inTrash ? 'Erase' : 'Fix'}
          </Button>
        )}
        {mayEdit && !inTrash && (
          <Button ref={editButton} onClick={() => setEditing(memory)}>
            Edit
          </Button>
        )}
      </Actions>
      <Tabs
        label="About this memory"
        value={tab === 'fix' ? 'summary' : tab}
        onChange={setTab}
        tabs={[
          {
            value: 'summary',
            label: 'Summary',
            content: <Summary memory={memory} changes={history.data?.items} />,
          },
          {
            value: 'history',
            label: 'History',
            count: history.data?.total,
            content: <History memory={memory} history={history} />,
          },
          {
            value: 'recalls',
            label: 'Recalls',
            count: recalls.data?.total,
            content: <Recalls id={id} recalls={recalls} />,
          },
          { value: 'json', label: 'JSON', content: <Json memory={memory} /> },
        ]}
      />
    </>
  );
}

function Json({ memory }: { memory: Memory }): ReactNode {
  return <CodeBlock name="the JSON" text={JSON.stringify(memory, null, 2)} />;
}
