import type { MemoryState } from '@/lib/core/schemas/memory';

export interface Message {
  id: string;
  text: string;
  role: NonNullable<MemoryState['role']>;
  /** The subject of its "I": the speaker, else the user. Null for a nameless assistant or tool. */
  author: Person | null;
  /** With its offset. Relative dates resolve against it, never against the server's time zone. */
  at: string;
}

export interface Person {
  subject: string;
  /** What a sentence calls them: "Mira", or "The user" when all that is known is an id. */
  name: string;
}

export interface KnownFact {
  id: string;
  content: string;
  /** Null when a caller stored only the sentence. */
  subject: string | null;
  attribute: string | null;
  value: string | null;
}

/** Consecutive messages of one conversation. */
export interface Excerpt {
  messages: Message[];
  /** The few before them. They say what "she" and "yes" mean, and yield nothing themselves. */
  earlier: Message[];
  /** Current facts nearest to the messages, so that subjects and attributes keep their names. */
  known: KnownFact[];
}

/** One statement. Its `subject` and `attribute` are spelt the same however it was phrased. */
export interface Statement {
  /** The id of the message that it comes from. */
  message: string;
  /** A person's `subject`, a name, or a phrase without its article: "Mira's sister", "choir". */
  subject: string;
  /** From lib/core/facts/attributes.ts where one fits, else the verb in the third person: "sells". */
  attribute: string;
  /** Never negated. */
  value: string;
  /** A sentence in the third person that stands alone, with its dates resolved. */
  content: string;
}

export interface Assertion extends Statement {
  type: 'assertion';
  /** "The ferry does not take bicycles" has the value "bicycles". `content` holds the "not". */
  negated: boolean;
  /** The attribute holds one value at a time, so that a new value replaces the old. */
  oneValued: boolean;
  /** Current identity, health, or a standing preference. */
  important: boolean;
  /** When it began or happened, where the message says so: that day's start, in its offset. */
  validFrom: string | null;
  /** When it stops holding, where the message says so. Null for an event. */
  validTo: string | null;
  /** Known facts that it seems to contradict, without plainly replacing them. */
  contradicts: string[];
}

/** "I stopped using Magnet". Its fields word what no longer holds: "Mira uses Magnet." */
export interface Retraction extends Statement {
  type: 'retraction';
  /** When it ended, where the message says so. */
  validTo: string | null;
}

/** "Forget where I parked", from a user. */
export interface Forgetting {
  type: 'forgetting';
  message: string;
  /** What is to be forgotten, in the user's words: "where I parked". Empty for "forget that". */
  about: string;
  /** The known facts that are surely meant. Without any, memory looks for them by `about`. */
  facts: string[];
}

export type Claim = Assertion | Retraction | Forgetting;

export interface Extractor {
  /** The most that one excerpt may hold. A message longer than `chars` comes in parts. */
  readonly excerptLimits: { messages: number; chars: number };
  /** In the order in which they were said. */
  extract(excerpt: Excerpt, signal: AbortSignal): Promise<Claim[]>;
}
