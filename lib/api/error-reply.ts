import { z } from 'zod';
import { DormouseError, ERROR_STATUS, type ErrorCode } from '@/lib/core/errors';
import { factsOf, isDiskFull } from '@/lib/system/failure-facts';
import { isDatabaseDown } from '@/lib/db/failures';
import { log } from '@/lib/system/log';

export const errorSchema = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
      message: z.string(),
    }),
  })
  .meta({ id: 'Error' });

/** The one translator from a thrown error to a response. */
export function errorReply(thrown: unknown): Response {
  const { code, message } = explainError(thrown);
  const headers = code === 'unauthenticated' ? { 'www-authenticate': 'Bearer' } : undefined;
  return Response.json({ error: { code, message } }, { status: ERROR_STATUS[code], headers });
}

export function explainError(thrown: unknown): { code: ErrorCode; message: string } {
  const { code, message } = explain(thrown);
  if (code === 'internal') log.error({ err: thrown }, 'A request failed');
  return { code, message };
}

export function codeOf(thrown: unknown): ErrorCode {
  return explain(thrown).code;
}

function explain(thrown: unknown): DormouseError {
  if (thrown instanceof DormouseError) return thrown;
  if (isDatabaseDown(thrown)) {
    return new DormouseError('unavailable', 'The database cannot be reached. Try again shortly.');
  }
  if (isDiskFull(factsOf(thrown))) {
    return new DormouseError(
      'disk_full',
      "The server's disk is full. Free some room, and try again.",
    );
  }
  return new DormouseError(
    'internal',
    "Dormouse failed unexpectedly. The server's log has the cause.",
  );
}
