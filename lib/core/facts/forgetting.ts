import type { MemoryState } from '../schemas/memory';
import { termsOf } from '../text/terms';
import { wordsOf } from '../text/words';
import { termsOfMemory } from './asking';
import { plainly } from './triple';

/** They speak of the telling, and not of what was told. */
const TELLING = new Set(
  termsOf(`say tell mention talk know remember everything anything thing stuff part bit fact detail
    info information earlier please regarding related actually`),
);
/** A partial match is worth asking about from this share of the words. */
const WORTH_ASKING = 0.5;
const MOST_OFFERED = 5;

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

/**
 * What "forget …" means among `memories`. Likeness is never enough: a match is sure only when it
 * accounts for every word, and has no rival. `self` is the subject of the speaker's "I".
 */
export function matchForgetting<Memory extends { state: MemoryState }>(
  about: string,
  self: string,
  memories: readonly Memory[],
): Match<Memory> {
  const terms = termsToForget(about);
  const words = wordsOf(about);
  const shareOf = ({ state }: Memory): number => {
    const held = termsOfMemory(state);
    return terms.filter((term) => held.has(term)).length / terms.length;
  };
  const scored = memories.map((memory) => ({ memory, share: shareOf(memory) }));
  const whole = scored.filter(({ share }) => share === 1).map(({ memory }) => memory);
  const isOwn = ({ state }: Memory): boolean => plainly(state.subject ?? '') === plainly(self);
  const fitting = whole.filter(
    (memory) =>
      memory.state.kind === 'fact' &&
      (words[0] !== 'where' || PLACE.test(memory.state.content)) &&
      // "Where I live" is not about a sister, nor is "my address", although "my sister" is.
      (isOwn(memory) ||
        !/\b(I|my)\b/i.test(withoutTelling(about)) ||
        namesSubject(terms, memory.state)),
  );
  const wantsAll =
    /\b(everything|anything|all)\b|(^|\b(said|told you|mentioned|know) )about\b/i.test(about);
  const named = fitting.filter(({ state }) => namesValue(about, state));
  const sure = wantsAll || fitting.length === 1 ? fitting : named.length === 1 ? named : [];
  if (sure.length > 0) return { sure, possible: [] };

  const partial = scored
    .filter(({ share, memory }) => share >= WORTH_ASKING && memory.state.kind === 'fact')
    .sort((one, other) => other.share - one.share)
    .map(({ memory }) => memory);
  const facts = whole.filter(({ state }) => state.kind === 'fact');
  const possible = [fitting, facts, whole, partial].find(({ length }) => length > 0) ?? [];
  return { sure: [], possible: possible.slice(0, MOST_OFFERED) };
}

function withoutTelling(about: string): string {
  return about.replace(/\bI (just )?(said|told|mentioned)\b/gi, '');
}

function namesSubject(terms: readonly string[], { subject }: MemoryState): boolean {
  return termsOf(subject ?? '').some((term) => terms.includes(term));
}
