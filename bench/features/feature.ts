import type { Scene } from './scene';

export interface Feature {
  name: string;
  /** What is ten times larger in the large scene: a count and its unit. */
  size: Size;
  /** Runs before each round, untimed. What it gives, usually an id, goes to `run`. */
  prepare?(): Promise<string>;
  /** Throws unless it did its job, so that a refusal is never taken for speed. */
  run(prepared: string): Promise<unknown>;
}

export type Size = [count: number, unit: string];

/** Gives the same features, in the same order, for every scene. */
export type Door = (scene: Scene) => Promise<Feature[]>;

export function ensure(holds: unknown, reply: unknown): asserts holds {
  if (!holds) throw new Error(`Unexpected: ${JSON.stringify(reply).slice(0, 500)}`);
}
