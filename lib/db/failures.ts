import { DormouseError, messageOf } from '@/lib/core/errors';
import { Prisma } from './generated/client';

/** Prisma wraps the driver's errors in several ways, but each keeps the driver's words. */
const CONNECTION_LOST =
  /Can't reach database server|DatabaseNotReachable|Connection terminated|ConnectionClosed|closed the connection|not queryable|terminating connection|database system is|ECONNRE(FUSED|SET)|connect ENOENT|EPIPE/;

/** A `DormouseError` with such words is about another server, such as a model's. */
export function isDatabaseDown(error: unknown): boolean {
  return !(error instanceof DormouseError) && CONNECTION_LOST.test(messageOf(error));
}

/** For the log. Prisma's messages open with the call's arguments, which hold users' text. */
export function describeFailure(error: unknown): string {
  const fromPrisma =
    error instanceof Prisma.PrismaClientKnownRequestError ||
    error instanceof Prisma.PrismaClientValidationError;
  if (fromPrisma) return error.message.trim().split('\n').at(-1) ?? error.name;
  return (error instanceof Error && error.stack) || messageOf(error);
}
