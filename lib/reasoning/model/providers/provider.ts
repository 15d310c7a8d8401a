import type { z } from 'zod';
import type { Tokens } from '../../usage/count-call';
import type { Wire } from './wire';

export interface ProviderCall {
  wire: Wire;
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
export type Provider = (call: ProviderCall, signal: AbortSignal) => AsyncIterable<Piece>;
