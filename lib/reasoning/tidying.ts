import type { Evidence } from './consolidation';

/** What two memories of one kind and scope say. Their numbers, names and negation agree. */
export type Pair = [one: string, other: string];

/** `unsure` asks a person. */
export type Verdict = 'same' | 'unsure' | 'different';

export interface ShownTopic {
  name: string;
  /** The labels of its concepts, or of some of them. */
  concepts: string[];
}

export interface Offshoot {
  name: string;
  /** Positions in the topic's `concepts`. */
  members: number[];
}

export interface Summary {
  title: string;
  text: string;
}

export interface Tidier {
  /** One verdict for each pair, in order. */
  compare(pairs: Pair[], signal: AbortSignal): Promise<Verdict[]>;
  /** Groups of an overgrown topic's concepts that deserve a topic of their own. The rest stay. */
  splitTopic(topic: ShownTopic, signal: AbortSignal): Promise<Offshoot[]>;
  /** For each tiny topic, the position of the host that it belongs in, or null. */
  joinTopics(
    tiny: ShownTopic[],
    hosts: ShownTopic[],
    signal: AbortSignal,
  ): Promise<(number | null)[]>;
  /** What is worth keeping of these messages. Null when nothing is. */
  summariseOverflow(episodes: Evidence[], signal: AbortSignal): Promise<Summary | null>;
}
