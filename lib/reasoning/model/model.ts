import type { z } from 'zod';
import { DormouseError } from '@/lib/core/errors';
import type { purposeSchema } from '@/lib/core/schemas/model';

/** What a call is counted under. It also picks the light or the strong model. */
export type Purpose = z.infer<typeof purposeSchema>;

export interface Request<Answer> {
  purpose: Purpose;
  /** The same for every call of its kind, so that it is cached. */
  instructions: string;
  /** All that comes from memory. It travels as JSON, which its own text cannot break out of. */
  data: object;
  answer: z.ZodType<Answer>;
}

/** A language model whose calls are counted. A failed call throws a `DormouseError` that says why. */
export interface Model {
  ask<Answer>(request: Request<Answer>, signal: AbortSignal): Promise<Answer>;
}

export type TextRequest = Omit<Request<unknown>, 'answer'>;

export interface StreamingModel extends Model {
  /** Free text, piece by piece. It throws after its last piece when the answer is not whole. */
  stream(request: TextRequest, signal: AbortSignal): AsyncIterable<string>;
}

/** Thrown in place of a call, once the day's budget is used up. */
export class BudgetSpent extends DormouseError {
  constructor(
    message: string,
    readonly renewsAt: Date,
  ) {
    super('unavailable', message);
  }
}
