import type { KnownFact, Message, Person } from '../../extraction';
import type { When } from './time/dates';
import type { Kin } from './grammar/kin';
import type { Word } from './grammar/tokens';
import type { VerbGroup } from './grammar/verb-group';

/** Who or what a clause is about. */
export interface Referent extends Person {
  kind: 'author' | 'kin' | 'named' | 'thing';
  isPlural: boolean;
  /** The noun phrase without its determiner. Empty for a pronoun. */
  words: Word[];
  determiner: 'my' | 'the' | null;
  kin?: Kin;
  /** Another subject that may stand for it already: "Mira's choir" for "the choir". */
  alias?: string;
}

/** A known fact, or one that was claimed earlier in the excerpt and has no id yet. */
export interface Belief extends Omit<KnownFact, 'id' | 'subject' | 'attribute' | 'value'> {
  id: string | null;
  subject: string;
  attribute: string;
  value: string;
}

/** How many of a subject's latest facts are kept at hand, so that a long message takes linear time. */
const BELIEFS_PER_SUBJECT = 60;

export function keyOf(text: string): string {
  return text.toLowerCase().replace(/^(?:the|an?) /, '');
}

export class Beliefs {
  readonly #bySubject = new Map<string, Belief[]>();
  readonly #recent: Belief[] = [];

  constructor(known: readonly KnownFact[]) {
    for (const { subject, attribute, value, ...fact } of known.toReversed()) {
      if (subject && attribute && value) this.add({ ...fact, subject, attribute, value });
    }
  }

  about(subject: string): Belief[] {
    return this.#bySubject.get(keyOf(subject)) ?? [];
  }

  /** Of any subject. */
  latest(): Belief[] {
    return this.#recent.filter((each) => this.about(each.subject).includes(each));
  }

  withValue(value: string): Belief[] {
    return this.#recent.filter(
      (each) => keyOf(each.value) === keyOf(value) && this.about(each.subject).includes(each),
    );
  }

  /** `isEnded` picks those of the subject that no longer hold. */
  drop(subject: string, isEnded: (belief: Belief) => boolean): void {
    this.#bySubject.set(
      keyOf(subject),
      this.about(subject).filter((each) => !isEnded(each)),
    );
  }

  add(belief: Belief): void {
    const others = this.about(belief.subject).slice(1 - BELIEFS_PER_SUBJECT);
    this.#bySubject.set(keyOf(belief.subject), [...others, belief]);
    if (this.#recent.push(belief) > BELIEFS_PER_SUBJECT) this.#recent.shift();
  }
}

/** What is at hand while one message is read. */
export interface Scene {
  message: Message;
  author: Person;
  /** Everyone who speaks in the excerpt. */
  speakers: Person[];
  beliefs: Beliefs;
  /** The others whom it has mentioned so far, in order. Null is a name that may be anybody's. */
  cast: (Referent | null)[];
  /** The same for the messages just before. */
  earlierCast: (Referent | null)[];
  /** The author's last message, which this one may correct. Empty once someone has asked them something. */
  justSaid: string;
}

export interface Clause extends VerbGroup {
  who: Referent;
  when: When | null;
  /** The verb's `key`, then the rest: what the rules match. */
  predicate: Word[];
  /** The whole sentence, in lower case. */
  context: string;
  scene: Scene;
}

/** What a rule found. It becomes a claim. */
export interface Finding {
  who: Pick<Referent, 'subject' | 'alias'>;
  attribute: string;
  value: string;
  content: string;
  negated?: boolean;
  hasEnded?: boolean;
  /** Unless it is given, the table of attributes decides. */
  oneValued?: boolean;
  validFrom?: string | null;
  validTo?: string | null;
  contradicts?: string[];
}

/** Null passes the clause to the next rule. An empty list settles that it holds no fact. */
export type Rule = (clause: Clause) => Finding[] | null;
