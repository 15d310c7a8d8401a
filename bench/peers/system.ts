import type { MessagesInput } from '@/lib/core/schemas/memory-requests';

export const RESULTS = 10;

export interface Hit {
  text: string;
  /** The one that its message was stored with. */
  ref: string | undefined;
}

/** One user's memories in one system. */
export interface Scope {
  add(session: MessagesInput): Promise<void>;
  /** Waits until all that was added can be found by meaning, if `add` returns before that. */
  embedded?(): Promise<void>;
  /** Finishes background work and refreshes the database's statistics. It is never timed. */
  settle(): Promise<void>;
  /** Grows from `held` messages to `size` with copies that the store makes itself. */
  copy(held: number, size: number): Promise<void>;
  /** The best ten messages. */
  search(query: string): Promise<Hit[]>;
}

export interface Setup {
  /** An empty folder. */
  folder: string;
  /** A PostgreSQL server on which databases may be made. */
  postgres: string | undefined;
  /** For one step: a load, or the statements that make copies. */
  budgetMs: number;
  /** Hindsight's, by its name on the hub. */
  reranker: string;
}

export type OpenScope = () => Promise<Scope>;

/** Starts a memory system with nothing in it, runs `work`, and leaves nothing. */
export type System = (setup: Setup, work: (open: OpenScope) => Promise<void>) => Promise<void>;

/** The peers have no field for a speaker, so it goes in the text, where their search can use it. */
export function spoken({ role, speaker, content }: MessagesInput['messages'][number]): string {
  return `${speaker ?? role}: ${content}`;
}
