import { CircleCheck, History, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { totalOf, useReviewCounts } from '@/components/api/use-reviews';
import { formatCount } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import { EVERYONE } from '@/components/scope/scopes';
import { useOpenScope } from '@/components/scope/use-open-scope';
import { Button } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';
import { useReviewUrl } from './review-url';

/** Why the list is empty, and where there is more. */
export function NoPairs({ holds }: { holds: number }): ReactNode {
  const { agent } = useScope();
  const [{ view, type }, setUrl] = useReviewUrl();
  const everywhere = useReviewCounts(agent.id, EVERYONE).data;
  const openScope = useOpenScope();
  if (type) {
    const clear = <Button onClick={() => void setUrl({ type: null })}>Clear the filter</Button>;
    return <Empty icon={SearchX} title={`No ${view} ${type}s`} actions={clear} />;
  }
  if (view === 'decided') {
    return (
      <Empty icon={History} title="Nothing has been decided yet">
        Each decision is listed here, and can be undone.
      </Empty>
    );
  }
  const elsewhere = everywhere ? totalOf(everywhere) - holds : 0;
  // Below a held sleep, an all-clear would mislead.
  if (holds > 0 && elsewhere <= 0) return null;
  return (
    <Empty
      icon={CircleCheck}
      title={holds > 0 ? 'No conflicts or duplicates' : 'Nothing needs review'}
      actions={
        elsewhere > 0 && (
          <Button onClick={() => openScope(EVERYONE)}>
            Show all users ({formatCount(elsewhere)} open)
          </Button>
        )
      }
    >
      When two memories disagree, or may say the same thing, both are kept and wait here for you.
    </Empty>
  );
}
