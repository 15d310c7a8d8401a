import type { Services } from '@/lib/access/context';
import { MINUTE_MS } from '@/lib/core/durations';
import { retryWaitMs, WEBHOOK_LIMITS } from '@/lib/core/webhooks/rules';
import type { Delivery, Prisma } from '@/lib/db/generated/client';
import { log } from '@/lib/system/log';
import { postSigned } from './post-signed';
import type { Target } from './stored-webhook';
import { writePayload } from './write-payload';

/** If its sender dies, a delivery is due again after this. */
const LEASE_MS = 3 * WEBHOOK_LIMITS.timeoutMs;
/** A receiver that does not answer would otherwise hold a worker for each waiting delivery in turn. */
const LONGEST_REST_MS = 5 * MINUTE_MS;
const SHORTEST_REST_MS = 5_000;

/**
 * Sends a delivery once, and gives it as it stands afterwards. Null when someone else has taken it
 * since it was read, or its webhook is gone.
 */
export async function attemptDelivery(
  services: Services,
  found: Delivery,
  stopping?: AbortSignal,
): Promise<Delivery | null> {
  const { db, codec } = services;
  const { id, webhookId } = found;
  const after = (waitMs: number): Date => new Date(services.now().getTime() + waitMs);
  const update = async (
    from: number,
    data: Prisma.DeliveryUpdateManyMutationInput,
  ): Promise<Delivery | null> =>
    (await db.delivery.updateManyAndReturn({ where: { id, attempts: from }, data }))[0] ?? null;

  const attempts = found.attempts + 1;
  const taken = await update(found.attempts, {
    attempts,
    status: 'pending',
    dueAt: after(LEASE_MS),
  });
  const webhook = taken && (await db.webhook.findUnique({ where: { id: webhookId } }));
  if (!webhook) return null;
  const message = { id, body: await writePayload(db, found) };
  const answer = await postSigned(services, codec.open<Target>(webhook.body), message, stopping);

  // A test is watched by whoever sent it, and one that is sent again by hand keeps how it had ended.
  const hasRetries = found.status === 'pending' && found.type !== 'webhook.test';
  const waitMs = answer.cause && hasRetries ? retryWaitMs(attempts, Math.random()) : null;
  const status = answer.cause === null ? 'delivered' : waitMs === null ? 'failed' : 'pending';
  const restMs = Math.min(Math.max(waitMs ?? 0, SHORTEST_REST_MS), LONGEST_REST_MS);
  const restUntil = answer.httpStatus === null ? after(restMs) : null;
  if (restUntil ?? webhook.restUntil) {
    await db.webhook.updateMany({ where: { id: webhookId }, data: { restUntil } });
  }
  const facts = { webhook: webhookId, delivery: id, attempts, ...answer };
  if (status === 'failed' && hasRetries) log.warn(facts, 'Gave up on a delivery');
  else log.info(facts, 'Tried a delivery');
  const dueAt = waitMs === null ? null : after(waitMs);
  return update(attempts, { ...answer, status, dueAt, triedAt: services.now() });
}
