import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { ListQuery } from '@/components/api/use-list';
import { formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import { shorten } from '@/lib/core/label';
import type { RecallSummary } from '@/lib/core/schemas/recall';

/** The recorded recalls that returned a memory. */
export function Recalls({
  id,
  recalls,
}: {
  id: string;
  recalls: ListQuery<RecallSummary>;
}): ReactNode {
  const { href } = useScope();
  if (!recalls.data) return <Pending query={recalls} />;
  if (recalls.data.total === 0)
    return (
      <p className="text-muted">
        No recorded recall has returned it. The playground’s are not recorded.
      </p>
    );
  return (
    <>
      <ol aria-label="Recalls" className="space-y-3 pb-2 wrap-anywhere">
        {recalls.data.items.map((recall) => (
          <li key={recall.id}>
            <Link
              href={href('/recall', { view: 'recorded', recall: recall.id })}
              prefetch={false}
              className="text-accent hover:underline"
            >
              {shorten(recall.request.query, 150)}
            </Link>
            <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
              {formatTime(recall.at)} · asked by {recall.caller}
              {recall.used.includes(id) && (
                <Badge icon={Check} tone="good">
                  Used
                </Badge>
              )}
            </p>
          </li>
        ))}
      </ol>
      <ShowMore list={recalls} />
    </>
  );
}
