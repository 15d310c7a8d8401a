import type { Services } from '@/lib/access/context';
import type { AuditEvent } from '@/lib/core/activity/audit-event';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import { chunksOf } from '@/lib/core/chunks';
import { isOutage } from '@/lib/db/failures';
import { log } from '@/lib/system/log';
import { perDatabase } from '@/lib/db/per-database';
import { writeEvents } from './write-events';

type Auditing = Pick<Services, 'db' | 'latency'>;

const WAIT_MS = 1_000;
/** What one statement takes, so that it holds up no recall for long. */
const BATCH_EVENTS = 100;
const BATCH_IDS = 1_000;

interface Buffer {
  pending: Map<string, AuditEvent>;
  dropped: number;
  timer?: NodeJS.Timeout;
  /** The last flush. It never rejects. */
  writing: Promise<void>;
}

const bufferOf = perDatabase((): Buffer => ({
  pending: new Map(),
  dropped: 0,
  writing: Promise.resolve(),
}));

/** Returns at once. The event is written with others within a second, or when the process stops. */
export function writeSoon(services: Auditing, event: AuditEvent): void {
  const buffer = bufferOf(services);
  const waiting = buffer.pending.get(event.id);
  if (waiting) for (const [id, finding] of event.ids) waiting.ids.set(id, finding);
  else if (buffer.pending.size < AUDIT_LIMITS.bufferedEntries) buffer.pending.set(event.id, event);
  else buffer.dropped++;
  if (buffer.timer) return;
  buffer.timer = setTimeout(() => void flushAudit(services), WAIT_MS).unref();
  services.latency.flushWith('audit', () => flushAudit(services));
}

/** For the end of something that has happened, which a failure to record it must not undo. */
export async function writeNow(services: Auditing, event: AuditEvent): Promise<void> {
  await writeEvents(services.db, [event]).catch(() => writeSoon(services, event));
}

/** Resolves when all that this process has buffered is written, or waits for the database. */
export function flushAudit(services: Auditing): Promise<void> {
  const buffer = bufferOf(services);
  clearTimeout(buffer.timer);
  buffer.timer = undefined;
  return (buffer.writing = buffer.writing.then(() => drain(services, buffer)));
}

async function drain(services: Auditing, buffer: Buffer): Promise<void> {
  const events = [...buffer.pending.values()];
  const batches = chunksOf(events, BATCH_EVENTS, BATCH_IDS, ({ ids }) => ids.size);
  buffer.pending.clear();
  for (const [index, batch] of batches.entries()) {
    try {
      await writeEvents(services.db, batch);
    } catch (err) {
      if (isOutage(err)) {
        for (const event of batches.slice(index).flat()) writeSoon(services, event);
        return;
      }
      log.error({ err, entries: batch.length }, 'Audit entries could not be written');
    }
  }
  if (buffer.dropped > 0) log.error({ entries: buffer.dropped }, 'Audit entries were dropped');
  buffer.dropped = 0;
}
