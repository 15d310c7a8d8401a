import { withDeadline } from '@/lib/embedding/deadline';
import type { Connection } from '../connection/connection';
import type { Tokens } from '../usage/count-call';
import * as causes from './causes';
import type { Ending, Piece, ProviderCall } from './providers/provider';

/** Ends the stream of a model that has fallen into a loop. */
const MAX_ANSWER_CHARS = 200_000;
/** A count above this is a server's mistake. */
const MAX_REPORTED_TOKENS = 100_000_000;

/** An SDK is large, and most installations need at most one. */
const PROVIDERS = {
  anthropic: () => import('./providers/anthropic'),
  openai: () => import('./providers/openai'),
};

export interface Outcome {
  text: string;
  /** Those that the server reported. */
  tokens: Partial<Tokens>;
  /** Why the text is not a whole answer. */
  cause: string | null;
  /** The request was turned away or never arrived, so it used no tokens. */
  turnedAway: boolean;
}

interface Listener {
  signal: AbortSignal;
  /** How long the model may go without adding to its answer. */
  timeoutSeconds: number;
  onText?: (text: string) => void;
}

/** Makes one call, and tells how far it got. */
export async function exchange(
  connection: Connection,
  call: ProviderCall,
  { signal, timeoutSeconds, onText }: Listener,
): Promise<Outcome> {
  const { provider } = await PROVIDERS[connection.provider]();
  const outcome: Outcome = { text: '', tokens: {}, cause: null, turnedAway: false };
  let ending: Ending | undefined;
  let deadlineSignal: AbortSignal | undefined;
  try {
    await withDeadline(timeoutSeconds * 1000, signal, async (deadline) => {
      deadlineSignal = deadline.signal;
      for await (const piece of provider(call, deadline.signal)) {
        Object.assign(outcome.tokens, credible(piece.tokens));
        ending ??= piece.ending;
        if (!piece.text) continue;
        outcome.text += piece.text;
        onText?.(piece.text);
        deadline.extend();
        if (outcome.text.length > MAX_ANSWER_CHARS) return void (ending = 'cut');
      }
    });
    outcome.cause = causeOfEnd(ending, outcome.text);
  } catch {
    const { latest } = call.wire;
    outcome.cause = causes.causeOfAttempt(connection, latest);
    outcome.turnedAway = latest.error !== undefined || (latest.status ?? 0) >= 300;
  }
  // An SDK ends an aborted stream without an error, so only the signal tells of a time-out.
  if (deadlineSignal?.aborted && outcome.cause !== null) {
    outcome.cause = causes.causeOfTimeout(connection, timeoutSeconds);
  }
  return outcome;
}

function credible(tokens: Piece['tokens'] = {}): Partial<Tokens> {
  const isCount = (count: number | null): boolean =>
    count !== null && Number.isInteger(count) && count >= 0 && count <= MAX_REPORTED_TOKENS;
  return Object.fromEntries(Object.entries(tokens).filter(([, count]) => isCount(count)));
}

function causeOfEnd(ending: Ending | undefined, text: string): string | null {
  if (ending === undefined) return causes.BROKE_OFF;
  if (ending !== 'whole') return causes.CAUSE_OF_ENDING[ending];
  return text.trim() ? null : causes.EMPTY;
}
