import { MOST_OFFERED } from '../schemas/chat';
import type { MemoryState } from '../schemas/memory';
import { termsOf } from '../text/terms';
import { wordsOf } from '../text/words';
import { askingTermsOf, termsOfMemory } from './asking';
import { plainly } from './triple';

/** They speak of the telling, and not of what was told. */
const TELLING = new Set(
  termsOf(`say tell mention talk know remember everything anything thing stuff part bit fact detail
    info information earlier please regarding related actually`),
);
/** They ask for an attribute by one of its values: "vegan" may not mean the vegetarian diet that is known. */
const VALUES = new Set(
  termsOf(
    'married single engaged divorced vegetarian vegan sport instrument game metric imperial short long',
  ),
);
/** A partial match is worth asking about from this share of the words. */
const WORTH_ASKING = 0.5;

const PLACE = /\b(in|at|on|under|behind|near|by|inside|from|to|next)\b/i;

export interface Match<Memory> {
  sure: Memory[];
  /** When none is sure: those to ask about, the likeliest first. */
  possible: Memory[];
}

export function termsToForget(about: string): string[] {
  return [...new Set(termsOf(about))].filter((term) => !TELLING.has(term));
}

/** Whether the words name the fact's value, and not just its attribute. */
export function namesValue(words: string, { value }: MemoryState): boolean {
  const [named, wanted] = [new Set(termsOf(words)), termsOf(value ?? '')];
  return wanted.length > 0 && wanted.every((term) => named.has(term));
}

/** A longer message has more in it than an echo. */
export const ECHO_CHARS = 600;

/**
 * Whether a text gives a fact's value as that: "Is my PIN 9021?", but not "Hamburg is windy" for
 * someone's home. When the value is all that was to be forgotten, naming it is enough.
 */
export function repeatsFact(text: string, fact: MemoryState, about: string): boolean {
  if (!namesValue(text, fact)) return false;
  const [value, asked, said] = [termsOf(fact.value ?? ''), termsToForget(about), termsOf(text)];
  const isValueAlone = asked.length > 0 && asked.every((term) => value.includes(term));
  return (
    isValueAlone ||
    askingTermsOf(fact.attribute).some((term) => said.includes(term) && !value.includes(term))
  );
}

interface Wish {
  about: string;
  /** The subject of the speaker's "I". */
  self: string;
  /** "Everything about …" */
  wantsAll: boolean;
}

/**
 * What "forget …" means among `memories`. Likeness is never enough: a match is sure only when it
 * accounts for every word, and has no rival.
 */
export function matchForgetting<Memory extends { state: MemoryState }>(
  { about, self, wantsAll }: Wish,
  memories: readonly Memory[],
): Match<Memory> {
  const terms = termsToForget(about);
  const words = wordsOf(about);
  const shareOf = ({ state }: Memory): number => {
    const held = termsOfMemory(state);
    const said = new Set(termsOf(state.content));
    const worth = (term: string): number =>
      said.has(term) || !VALUES.has(term) ? 1 : WORTH_ASKING;
    return terms.reduce((sum, term) => sum + (held.has(term) ? worth(term) : 0), 0) / terms.length;
  };
  const scored = memories.map((memory) => ({ memory, share: shareOf(memory) }));
  const whole = scored.filter(({ share }) => share === 1).map(({ memory }) => memory);
  const isOwn = ({ state }: Memory): boolean => plainly(state.subject ?? '') === plainly(self);
  const fitting = whole.filter(
    (memory) =>
      memory.state.kind === 'fact' &&
      (memory.state.status !== 'superseded' || namesValue(about, memory.state)) &&
      (words[0] !== 'where' || PLACE.test(memory.state.content)) &&
      // "Where I live" is not about a sister, nor is "my address", although "my sister" is.
      (isOwn(memory) ||
        !/\b(I|my)\b/i.test(withoutTelling(about)) ||
        namesSubject(terms, memory.state)),
  );
  const named = fitting.filter(({ state }) => namesValue(about, state));
  const sure = wantsAll || fitting.length === 1 ? fitting : named.length === 1 ? named : [];
  if (sure.length > 0) return { sure, possible: [] };

  const partial = scored
    .filter(({ share, memory }) => share >= WORTH_ASKING && isCurrentFact(memory.state))
    .sort((one, other) => other.share - one.share)
    .map(({ memory }) => memory);
  const facts = whole.filter(({ state }) => isCurrentFact(state));
  const possible =
    [fitting, facts, whole.filter(({ state }) => state.kind !== 'fact'), partial].find(
      ({ length }) => length > 0,
    ) ?? [];
  return { sure: [], possible: possible.slice(0, MOST_OFFERED) };
}

function withoutTelling(about: string): string {
  return about.replace(/\bI (just )?(said|told|mentioned)\b/gi, '');
}

function namesSubject(terms: readonly string[], { subject }: MemoryState): boolean {
  return termsOf(subject ?? '').some((term) => terms.includes(term));
}

export function isCurrentFact({ kind, status }: Pick<MemoryState, 'kind' | 'status'>): boolean {
  return kind === 'fact' && (status === 'active' || status === 'archived');
}

/** It may ask that something be forgotten, so all that was said before must be read first. */
export function mayAskToForget({ role, content }: MemoryState): boolean {
  return role === 'user' && /\b(forget|unlearn|delete|erase)\b/i.test(content);
}
