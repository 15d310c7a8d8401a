import { DormouseError, messageOf } from '@/lib/core/errors';
import { factsOf, isDiskFull } from '@/lib/system/failure-facts';

/** Prisma wraps the driver's errors in several ways, but each keeps the driver's words. */
const CONNECTION_LOST =
  /Can't reach database server|DatabaseNotReachable|Connection terminated|ConnectionClosed|closed the connection|not queryable|terminating connection|database system is|ECONNRE(FUSED|SET)|connect ENOENT|EPIPE/;

/** A `DormouseError` with such words is about another server, such as a model's. */
export function isDatabaseDown(error: unknown): boolean {
  return !(error instanceof DormouseError) && CONNECTION_LOST.test(messageOf(error));
}

/** No fault of the work that met it, which should be tried again and not be marked as failed. */
export function isOutage(error: unknown): boolean {
  return isDatabaseDown(error) || isDiskFull(factsOf(error));
}
