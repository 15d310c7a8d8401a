import type { z } from 'zod';
import type { Tokens } from '../../usage/count-call';

export interface ProviderCall {
  url: string;
  key: string | null;
  model: string;
  instructions: string;
  userTurn: string;
  /** The shape of a structured answer, which comes in one piece. Null streams free text. */
  format: z.ZodType | null;
}

export type Ending = 'whole' | 'cut' | 'refused' | 'overflow' | 'misshapen' | 'other';

/** Part of a reply. `tokens` are totals so far, as the server gave them. */
export interface Piece {
  text?: string | null;
  tokens?: { [Kind in keyof Tokens]?: number | null };
  ending?: Ending;
}

/** One API, through its own SDK. Each SDK retries twice by itself, so nothing else does. */
export interface Provider {
  call(call: ProviderCall, signal: AbortSignal): AsyncIterable<Piece>;
  /** The SDK's errors for a reply that reports one, and for no reply. */
  ReplyError: new (...args: never[]) => { status: number | undefined };
  ConnectionError: new (...args: never[]) => Error;
}

const SENT_HEADERS = ['accept', 'anthropic-version', 'content-type', 'user-agent'];

/**
 * What both SDKs are constructed with. They add headers from the environment, follow redirects, and
 * can log what they send; so this alone decides the headers, and keeps a request at its address.
 */
export function clientOptions({ url, key }: ProviderCall): {
  baseURL: string;
  apiKey: string;
  logLevel: 'off';
  timeout: number;
  fetch: typeof fetch;
} {
  return {
    baseURL: url,
    // Without one, an SDK looks for credentials of its own.
    apiKey: 'unused',
    logLevel: 'off',
    // Out of reach of the caller's deadline, which unlike this one is not followed by retries.
    timeout: 600_000,
    fetch(input, init) {
      const offered = [...new Headers(init?.headers)];
      const headers = offered.filter(([name]) => SENT_HEADERS.includes(name));
      if (key !== null) headers.push(['authorization', `Bearer ${key}`]);
      return fetch(input, { ...init, headers, redirect: 'manual' });
    },
  };
}
