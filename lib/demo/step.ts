import type { Context } from '@/lib/access/context';
import type { Moment } from './clock';

/** The demo's agents, in the order of `Demo.agentIds`. */
export const PARTS = ['assistant', 'buyer', 'planner', 'engineer'] as const;
export type Part = (typeof PARTS)[number];

/** What a step is played on. */
export interface Stage {
  /** Its clock shows the step's time, and it reasons locally. */
  ctx: Context;
  signal: AbortSignal;
  agentOf: (part: Part) => string;
  /** The ids of the story's tasks so far, by key. */
  tasks: Map<string, string>;
  /** Notes that a run with this time is the demo's, before the run exists. */
  claimRun(at: Date): Promise<void>;
}

/** One call, or a few, that a person or a program could have made at that time. */
export interface Step {
  at: Moment;
  /** Shown as the load's progress. */
  doing: string;
  /** Its share of the load, in which a recall counts 1. */
  effort: number;
  play(stage: Stage): Promise<unknown>;
}
