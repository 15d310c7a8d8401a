import type { EmbedderState } from '@/lib/core/schemas/status';

export interface EmbedderStatus {
  state: EmbedderState;
  /** Why it is unavailable, in one line. */
  reason: string | null;
}

/**
 * Turns text into vectors of length 1. While it is not ready it answers `null` and never throws:
 * callers carry on with keywords, and the worker fills the vectors in later.
 */
export interface Embedder {
  /** The model, as a person would name it. */
  readonly model: string;
  /** A short id that is equal for two embedders only when their vectors can be compared. */
  readonly space: string;
  status(): EmbedderStatus;
  /** Resolves when the current attempt to load has ended, either way. */
  settled(): Promise<void>;
  /** Goes ahead of passages that are waiting. */
  embedQuery(text: string): Promise<Float32Array | null>;
  embedPassages(texts: readonly string[]): Promise<Float32Array[] | null>;
  close(): Promise<void>;
}
