// Why a call failed, as a sentence without its full stop. A server's own words can quote the key or what was
// sent, so none of them is repeated, or kept as an error's `cause`.
import { describeNetworkFailure } from '@/lib/embedding/network-failure';
import type { Connection } from '../connection/connection';
import type { Ending } from './providers/provider';
import type { Attempt } from './providers/wire';

export const CAUSE_OF_ENDING: Record<Exclude<Ending, 'whole'>, string> = {
  cut: 'The answer was cut off',
  refused: 'The model refused to answer',
  overflow: 'The request did not fit the context of the model',
  misshapen: 'The answer was not in the format asked for',
  other: 'The model stopped before its answer was whole',
};

export const EMPTY = 'The answer was empty';
export const BROKE_OFF = 'The reply broke off';
const UNREADABLE = "The reply broke off, or is not that of this provider's API";

const HINTS: Record<number, string> = {
  400: "check the account's credit, and that the model offers structured output and a long enough context",
  402: "check the account's credit",
  403: 'the key may not use this model',
  404: "check the address and the model's name",
  413: 'the request was too large for it',
  429: "the account's rate limit or quota is used up",
  529: 'it is overloaded',
};

/** Of a call for which the SDK threw. */
export function causeOfAttempt(connection: Connection, { status, error }: Attempt): string {
  if (error) return `${new URL(connection.url).host} ${describeNetworkFailure(error)}`;
  if (status === undefined) return "The request could not be put to this provider's API";
  return status < 300 ? UNREADABLE : causeOfStatus(connection, status);
}

function causeOfStatus({ url, source, hasKey }: Connection, status: number): string {
  const { host } = new URL(url);
  if (status === 401) {
    if (!hasKey) return `${host} needs a key`;
    return `${host} refused ${source === 'environment' ? 'ANTHROPIC_API_KEY' : 'the key'}`;
  }
  const hint = status < 400 ? 'a redirect is not followed, so check the address' : HINTS[status];
  return `${host} answered ${status}${hint ? `; ${hint}` : ''}`;
}

export function causeOfTimeout({ url }: Connection, seconds: number): string {
  return `${new URL(url).host} did not answer within ${seconds} s`;
}
