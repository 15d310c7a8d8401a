import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Person } from './extraction';

/** A memory that an answer may cite, by writing its `number` in square brackets: `[3]`. */
export interface Citable {
  number: number;
  id: string;
  state: MemoryState;
  /** Its content, or of a long memory the part that matters. */
  text: string;
  /** It no longer holds. It may be told as history, never as how things are. */
  outdated: boolean;
  /** `standing` is there whatever was asked: working memory, such as the user's preferences. */
  reason: 'recalled' | 'standing' | 'overview' | 'doubt';
  /** Why it is in doubt, if it is. */
  doubt?: string;
}

/** What memory did with the message before it is answered, each as the facts' sentences. */
export interface Effects {
  learned: string[];
  /** It was known already. */
  confirmed: string[];
  /** `now` is null when something merely ended. */
  changed: { was: string; now: string | null }[];
  forgotten: string[];
  /** Something was to be forgotten, and these might be it: ask. Empty when nothing like it is known. */
  unsureToForget: string[] | null;
}

export interface Question {
  text: string;
  /** `reflection` asks about the memory itself: what it holds, or where it is unsure. */
  intent: 'message' | 'reflection' | 'doubts';
  /** When it was asked, with its offset. */
  at: string;
  agent: { name: string; role: string; persona: string };
  user: Person;
  /** The conversation so far, the oldest first. */
  history: { role: 'user' | 'assistant'; text: string }[];
  /** The most relevant first. */
  memories: Citable[];
  effects: Effects;
}

export interface Answerer {
  /** Markdown, piece by piece. */
  answer(question: Question, signal: AbortSignal): AsyncIterable<string>;
}
