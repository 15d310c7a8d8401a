/** Every error code that a caller can meet, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A failure whose message is written for the caller: one line that names the field or the cause. */
export class DormouseError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function invalidRequest(message: string): DormouseError {
  return new DormouseError('invalid_request', message);
}

/** Also the answer for what exists outside the caller's scope, so that ids cannot be probed. */
export function notFound(thing: string, id: string): DormouseError {
  return new DormouseError('not_found', `There is no ${thing} ${JSON.stringify(id)}.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
