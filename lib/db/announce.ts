import type { Action, Cause } from '@/lib/core/schemas/change';
import type { Queries } from './client';

/** One line of a `memory.changed`. */
export interface AnnouncedChange {
  id: string;
  version: number;
  action: Action;
  cause: Cause;
  agent: string;
  scopeId: number;
}

/**
 * What is stored of each event. A user is left out, and looked up by `scopeId` or `run` when the
 * event is sent, so that erasing them leaves nothing to scrub here.
 */
export interface Announcements {
  'memory.changed': { changes: AnnouncedChange[] };
  'memory.erased': { ids: string[]; agent: string };
  'task.blocked': { task: string; run: string; agent: string | null; silent: boolean };
  'run.finished': { run: string; agent: string | null; status: string };
  'sleep.failed': { sleep: string; agent: string };
  'budget.exhausted': { day: string; renewsAt: string };
}

interface Audience {
  /** The agents that it concerns; all, if left out. A webhook may be limited to one. */
  agents?: string[];
  /** Of two events with the same key, a webhook gets the first. */
  onceKey?: string;
}

/** Queues an event for every webhook that wants it. In a transaction, it stands or falls with that. */
export async function announce<Type extends keyof Announcements>(
  db: Queries,
  at: Date,
  type: Type,
  data: Announcements[Type],
  { agents, onceKey }: Audience = {},
): Promise<void> {
  // The lock keeps a webhook that is being removed from failing the transaction.
  await db.$executeRaw`
    INSERT INTO "Delivery" (id, "webhookId", type, data, "onceKey", status, attempts, "dueAt", "createdAt")
    SELECT gen_random_uuid(), id, ${type}, ${JSON.stringify(data)}::jsonb, ${onceKey ?? null},
      'pending', 0, ${at}, ${at}
    FROM "Webhook"
    WHERE ${type} = ANY(events)
      AND ("agentId" IS NULL OR ${agents === undefined} OR "agentId" = ANY(${agents ?? []}::text[]))
    FOR KEY SHARE ON CONFLICT DO NOTHING`;
}
