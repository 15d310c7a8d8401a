import { useRef } from 'react';
import { toast } from 'sonner';
import { useDecideReview, useDecideReviews, useUndoDecisions } from '@/components/api/use-reviews';
import { countOf } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import { offerUndo } from '@/components/ui/offer-undo';
import type { Choice, Decision, Review } from '@/lib/core/schemas/review';
import { CHOICES_MADE } from './words';

const TOAST = 'review';

export interface Decisions {
  /** While one is on its way, the list is about to change under the keys. */
  isBusy: boolean;
  decide: (review: Review, decision: Decision) => void;
  decideAll: (ids: string[], choice: Choice) => void;
  undo: (ids: string[]) => void;
  undoLast: () => void;
}

/** Decisions, each followed by the offer to undo it. A failure has its own toast. */
export function useDecisions(): Decisions {
  const one = useDecideReview();
  const many = useDecideReviews(useScope().agent.id);
  const undoing = useUndoDecisions();
  const made = useRef<string[][]>([]);
  const isBusy = one.isPending || many.isPending || undoing.isPending;

  function undo(ids: string[]): void {
    made.current = made.current
      .map((batch) => batch.filter((id) => !ids.includes(id)))
      .filter((batch) => batch.length > 0);
    toast.dismiss(TOAST);
    undoing.mutate(ids, {
      onSuccess: (reviews) => {
        const lapsed = reviews.filter(({ status }) => status === 'lapsed').length;
        if (lapsed > 0)
          toast.error(
            `${countOf(lapsed, 'pair')} could not be opened again: a side has changed since.`,
          );
      },
    });
  }

  function announce(message: string, ids: string[]): void {
    made.current.push(ids);
    offerUndo(message, () => undo(ids), TOAST);
  }

  return {
    isBusy,
    undo,
    decide({ id, older, newer }, decision) {
      if (isBusy) return;
      const versions = { older: older.memory.version, newer: newer.memory.version };
      one.mutate(
        { id, versions, ...decision },
        { onSuccess: () => announce(CHOICES_MADE[decision.choice], [id]) },
      );
    },
    decideAll(ids, choice) {
      if (isBusy) return;
      many.mutate(
        { ids, choice },
        {
          onSuccess: ({ decided, skipped }) => {
            if (skipped[0])
              toast.error(`${countOf(skipped.length, 'pair')} skipped. ${skipped[0].reason}`);
            if (decided.length > 0)
              announce(`${CHOICES_MADE[choice]}: ${countOf(decided.length, 'pair')}`, decided);
          },
        },
      );
    },
    undoLast() {
      const last = made.current.at(-1);
      if (last && !isBusy) undo(last);
    },
  };
}
