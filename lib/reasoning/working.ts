import type { SummaryLine } from '@/lib/core/runs/input-summary';
import type { Piece } from '@/lib/core/runs/split-input';
import type { PieceOutline } from '@/lib/core/schemas/orchestrator';

export interface ProposedTask {
  key: string;
  title: string;
  description: string;
  /** Keys. */
  parent: string | null;
  dependsOn: string[];
  /** Pointers into the input. */
  pieces: number[];
}

/** All that the orchestrator has in its context. The input itself is never part of it. */
export interface Overview {
  goal: string;
  contextTokens: number;
  specialists: { name: string; role: string }[];
  summary: SummaryLine[];
  /** One line a task. */
  plan: string;
  /** The problems and decisions since it last slept. */
  log: string[];
}

export interface StoppedTask {
  title: string;
  description: string | null;
  pieces: number[];
  progress: number;
  /** The steps that it took. */
  notes: string[];
  /** The start of what it wrote. Its parts can read the whole. */
  partial: string;
}

export const TOOLS = [
  'recall',
  'read_input',
  'read_artifact',
  'write',
  'report',
  'ask',
  'finish',
] as const;

/** All that a specialist has in its context. */
export interface Desk {
  agent: { name: string; role: string; persona: string };
  goal: string;
  task: { title: string; description: string | null };
  /** The pieces of the input that it was pointed to. It may read any, from 1 to `pieceCount`. */
  pointers: PieceOutline[];
  pieceCount: number;
  /** What the tasks before it made. `partial` is what a stopped attempt left. */
  artifacts: { name: string; task: string; taskKey: string; chars: number; partial: boolean }[];
  /** Working memory, and what it has recalled. It cites one by its number: `[3]`. */
  memories: {
    number: number;
    kind: string;
    date: string;
    from?: string;
    /** Of a procedure. */
    title?: string;
    text: string;
  }[];
  /** Its calls (`assistant`), one result for each (`tool`), and a person's answers (`user`). */
  history: { role: 'assistant' | 'tool' | 'user'; content: string }[];
  contextTokens: number;
  /** It has been told to stop, and this step should write down what it has. */
  stopping: boolean;
}

export interface Step {
  tool: (typeof TOOLS)[number];
  /** A query, a piece's number, an artifact's name, or a question. */
  argument: string;
  /** What `write` and `finish` store under that name. */
  text: string;
  note: string;
  /** From 0 to 1, once this step is taken. */
  progress: number;
  lessons: string[];
}

export interface Orchestrator {
  digestPiece(goal: string, piece: Piece, signal: AbortSignal): Promise<string[]>;
  planTasks(overview: Overview, signal: AbortSignal): Promise<ProposedTask[]>;
  /** Smaller tasks for what is left. None when it cannot be divided. */
  splitRest(overview: Overview, task: StoppedTask, signal: AbortSignal): Promise<ProposedTask[]>;
  nextStep(desk: Desk, signal: AbortSignal): Promise<Step>;
}
