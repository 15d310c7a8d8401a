import { MailCheck, MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Delivery } from '@/lib/core/schemas/run';
import { formatClock } from './wording';

/** Dormouse cannot call an orchestrator, so what a person decides waits until that asks. */
export function Collection({ delivery: { collectedAt } }: { delivery: Delivery }): ReactNode {
  return collectedAt === null ? (
    <Badge icon={MailWarning} tone="accent">
      Not collected yet
    </Badge>
  ) : (
    <Badge icon={MailCheck} tone="good">
      Collected at {formatClock(collectedAt)}
    </Badge>
  );
}
