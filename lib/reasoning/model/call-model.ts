import type { z } from 'zod';
import { DormouseError, messageOf } from '@/lib/core/errors';
import type { Budget } from '@/lib/core/schemas/model';
import { estimateTokens } from '@/lib/core/text/tokens';
import { parseJson } from '@/lib/embedding/parse-json';
import { modelFor, type Connection } from '../connection/connection';
import type { Means, Payer } from '../means';
import {
  admitCall,
  NO_TOKENS,
  settleCall,
  type CountedCall,
  type Tokens,
} from '../usage/count-call';
import { recordFailure } from '../usage/failures';
import { CAUSE_OF_ENDING } from './causes';
import { exchange, type Outcome } from './exchange';
import type { TextRequest } from './model';
import { openWire } from './providers/wire';

/** A person is waiting, and a local server may have to load its model first. */
const TEST_TIMEOUT_SECONDS = 60;

/** Whom to call, and who pays. */
interface Line {
  connection: Connection;
  budget: Budget;
  payer: Payer;
}

export interface Call extends TextRequest {
  /** Without one, the answer is free text, and is streamed to `onText`. */
  answer?: z.ZodType;
  onText?: (text: string) => void;
}

/** The model did not answer as asked. Its message is safe to show to anyone. */
export class CallFailed extends DormouseError {
  constructor(message: string) {
    super('unavailable', message);
  }
}

/**
 * The one way to a model: admitted by the budget, counted however it ends, and listed if it fails.
 * Gives the text of a whole answer, which fits `answer` if there is one.
 */
export async function callModel(
  means: Means,
  { connection, budget, payer }: Line,
  { purpose, instructions, data, answer, onText }: Call,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const model = modelFor(connection, purpose);
  const userTurn = JSON.stringify(data);
  const estimatedInput = estimateTokens(instructions) + estimateTokens(userTurn);
  const counted: CountedCall = { ...payer, purpose, model, at: means.now(), estimatedInput };
  const key = await connection.readKey().catch(async (error: unknown) => {
    await recordFailure(means, counted, messageOf(error));
    throw new CallFailed(messageOf(error));
  });

  const timeoutSeconds = Math.min(
    means.settings.DORMOUSE_MODEL_TIMEOUT_SECONDS,
    purpose === 'test' ? TEST_TIMEOUT_SECONDS : Infinity,
  );
  await admitCall(means.db, counted, budget);
  const outcome = await exchange(
    connection,
    { wire: openWire(connection.url, key), model, instructions, userTurn, format: answer ?? null },
    { signal, timeoutSeconds, onText },
  );
  const fits = !answer || parseJson(outcome.text, answer) !== null;
  const cause = outcome.cause ?? (fits ? null : CAUSE_OF_ENDING.misshapen);
  // A caller that gave up has used tokens, but the model has not failed.
  const failed = cause !== null && !signal.aborted;
  await settleCall(means.db, counted, tokensUsed(outcome, estimatedInput), failed);
  signal.throwIfAborted();
  if (cause === null) return outcome.text;
  await recordFailure(means, counted, `${cause}.`);
  throw new CallFailed(`Reasoning with ${model} failed. ${cause}.`);
}

/** What the server did not report is estimated: a call that timed out may well be charged for. */
function tokensUsed({ tokens, text, turnedAway }: Outcome, estimatedInput: number): Tokens {
  const estimate = turnedAway ? {} : { input: estimatedInput, output: estimateTokens(text) };
  return { ...NO_TOKENS, ...estimate, ...tokens };
}
