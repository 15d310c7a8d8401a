import { createHash } from 'node:crypto';

/** Some models are trained to read a question differently from the text that answers it. */
export type TextRole = 'query' | 'passage';

/** A model counts as loaded once it has embedded this. */
export const PROBE_TEXT = 'Are you ready?';

export interface Model {
  /** One unit vector a text, in order. An error's message is shown to people, so it quotes no text. */
  embed(texts: readonly string[], role: TextRole): Promise<Float32Array[]>;
  close(): Promise<void>;
}

export interface ModelSource {
  readonly name: string;
  readonly space: string;
  /** `signal` ends the load, and later whatever the model is waiting for. */
  load(signal: AbortSignal): Promise<Model>;
}

/** A short id for everything that decides which vector a text gets. */
export function spaceOf(parts: readonly (string | undefined)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}

export function toUnitVector(values: ArrayLike<number>): Float32Array {
  const vector = new Float32Array(values);
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (length === 0 || !Number.isFinite(length)) {
    throw new Error('it gave a vector that is zero or not finite');
  }
  return vector.map((value) => value / length);
}
