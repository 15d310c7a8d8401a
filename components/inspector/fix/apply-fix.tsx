import type { ReactNode } from 'react';
import { useDebounce } from 'use-debounce';
import { useFix, useFixPreview, useUndoGroup } from '@/components/api/use-curation';
import { Button } from '@/components/ui/button';
import { offerUndo } from '@/components/ui/offer-undo';
import type { Fix, Fixed } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import { useSelection } from '../use-selection';
import { Effects } from './effects';
import { Footer } from './footer';

const TYPING_PAUSE_MS = 250;

interface ApplyFixProps {
  memory: Memory;
  /** Null while the form is incomplete. */
  fix: Fix | null;
  onClose: () => void;
}

/** The effect of a fix, and the button that makes it. Only what has been shown can be applied. */
export function ApplyFix({ memory, fix, onClose }: ApplyFixProps): ReactNode {
  const { select } = useSelection();
  const apply = useFix(memory.id);
  const undo = useUndoGroup();
  const typed = JSON.stringify(fix);
  const [settled] = useDebounce(typed, TYPING_PAUSE_MS);
  // Once it is applied there is nothing to preview, and asking would be refused.
  const asked = apply.isPending || apply.isSuccess ? null : (JSON.parse(settled) as Fix | null);
  const preview = useFixPreview(memory.id, asked);
  const isShown = !!asked && typed === settled && preview.isSuccess && !preview.isPlaceholderData;

  function finish({ group, successor }: Fixed): void {
    if (group) offerUndo('Fixed. Recall no longer gives the old belief', () => undo.mutate(group));
    if (successor) select(successor);
    else onClose();
  }

  return (
    <>
      {fix && <Effects effects={preview.data?.effects} query={preview} />}
      <Footer onCancel={onClose}>
        <Button
          tone="primary"
          disabled={!isShown}
          onClick={() => {
            if (fix)
              apply.mutateAsync({ ...fix, version: memory.version }).then(finish, () => null);
          }}
        >
          Apply the fix
        </Button>
      </Footer>
    </>
  );
}
