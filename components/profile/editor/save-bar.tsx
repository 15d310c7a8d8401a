import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/states';
import type { AgentEditor } from './use-agent-editor';

export function SaveBar({ editor }: { editor: AgentEditor }): ReactNode {
  const { unsaved, issues, error, isSaving } = editor;
  if (unsaved === 0 && !error) return null;
  return (
    <div className="shrink-0 border-t bg-panel">
      <div className="mx-auto flex max-w-5xl flex-wrap items-center gap-2 px-4 py-2.5">
        <p role="status" className="mr-auto">
          {countOf(unsaved, 'unsaved change')}
          {issues.size > 0 && <span className="text-bad">, {issues.size} to correct first</span>}
        </p>
        <Problem error={error} />
        <Button onClick={editor.discard}>Discard</Button>
        <Button
          tone="primary"
          disabled={isSaving || unsaved === 0 || issues.size > 0}
          onClick={editor.save}
        >
          Save changes
        </Button>
      </div>
    </div>
  );
}
