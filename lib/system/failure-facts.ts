import { DormouseError } from '@/lib/core/errors';
import { fieldOf } from '@/lib/core/field-of';

/** What can be told of an error without its message, which may quote users' text or a secret. */
interface FailureFacts {
  type: string;
  /** Dormouse's, Prisma's, PostgreSQL's or the system's. */
  code?: string;
  syscall?: string;
  /** The table of a failed Prisma call. */
  model?: string;
  stack?: string[];
  cause?: FailureFacts;
}

const DEEPEST_CAUSE = 4;
const FRAMES = 12;

export function factsOf(error: unknown, depth = 0): FailureFacts {
  if (!(error instanceof Error)) return { type: typeof error };
  const meta = fieldOf(error, 'meta');
  // Prisma keeps the driver's error in `meta`, and that one keeps PostgreSQL's code in its cause.
  const cause = error.cause ?? fieldOf(meta, 'driverAdapterError');
  return {
    type: error instanceof DormouseError ? 'DormouseError' : (wordOf(error, 'name') ?? 'Error'),
    code: wordOf(error, 'code') ?? wordOf(cause, 'originalCode'),
    syscall: wordOf(error, 'syscall'),
    model: wordOf(meta, 'modelName'),
    stack: depth === 0 ? framesOf(error) : undefined,
    cause: cause instanceof Error && depth < DEEPEST_CAUSE ? factsOf(cause, depth + 1) : undefined,
  };
}

/** As "PrismaClientKnownRequestError P2010, from DriverAdapterError 53100". */
export function nameFailure({ type, code, cause }: FailureFacts): string {
  return [type, code].filter(Boolean).join(' ') + (cause ? `, from ${nameFailure(cause)}` : '');
}

/** By PostgreSQL's code or the system's. */
export function isDiskFull({ code, cause }: FailureFacts): boolean {
  return code === '53100' || code === 'ENOSPC' || (cause !== undefined && isDiskFull(cause));
}

function wordOf(holder: unknown, name: string): string | undefined {
  const value = fieldOf(holder, name);
  return typeof value === 'string' && /^\w{1,60}$/.test(value) ? value : undefined;
}

/** A stack opens with the message, whose own lines may look like frames. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message);
  if (start < 0) return [];
  return stack
    .slice(start + message.length)
    .split('\n')
    .flatMap((line) => /^\s+at (.+)/.exec(line)?.[1] ?? [])
    .slice(0, FRAMES);
}
