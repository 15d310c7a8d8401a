import { conjugate, withCapital } from './grammar/inflect';
import { textOf } from './grammar/phrases';
import type { Belief, Clause, Finding } from './scene';
import { WEEKDAY } from './time/time-phrases';
import type { Word } from './grammar/tokens';
import { bare } from './values';
import { COUNTRIES, LANGUAGES } from './grammar/vocabulary';

const ALWAYS_CAPITAL = new RegExp(`^${WEEKDAY}s?$`);
const PARTICLE = /^(?:the|of|and|upon|de|da|del|van|von|in)$/;

/** For words that are surely a name. Those typed with any capital stay as they are. */
export function asName(words: readonly Word[]): Word[] {
  if (words.some(({ text }) => /\p{Lu}/u.test(text))) return [...words];
  return words.map((word) => {
    if (PARTICLE.test(word.lower)) return word;
    const isInitials = /^(?:uk|us|usa|uae|nyc|la|sf|dc)$/.test(word.lower);
    return {
      ...word,
      isName: true,
      text: isInitials ? word.text.toUpperCase() : withCapital(word.text),
    };
  });
}

/** The author's words, as they read in a sentence about the clause's subject. */
export function told(
  words: readonly Word[],
  { who, scene }: Pick<Clause, 'who' | 'scene'>,
): string {
  const owner = who.kind === 'author' ? 'their' : `${scene.author.name}'s`;
  return textOf(
    words.map((word) => {
      if (/^(?:my|our)$/.test(word.lower)) return { ...word, text: owner };
      const isProper =
        ALWAYS_CAPITAL.test(word.lower) ||
        (word.lower.length > 4 && LANGUAGES.has(word.lower) && word.lower !== 'polish') ||
        (COUNTRIES.has(word.lower) && !/^(?:turkey|us|jersey|china|chile)$/.test(word.lower));
      return isProper ? asName([word])[0]! : word;
    }),
  );
}

export function valueOf(words: readonly Word[], clause: Pick<Clause, 'who' | 'scene'>): string {
  return told(bare(words), clause).replace(/^["'`](.+)["'`]$/, '$1');
}

export function sentence(...parts: (string | null | undefined)[]): string {
  return `${withCapital(parts.filter(Boolean).join(' '))}.`;
}

/** A state that holds, or held, of the clause's subject: "Mira lives in Porto (since 2019)." */
export function stateOf(
  clause: Clause,
  attribute: string,
  verb: string,
  head: readonly Word[],
  tail: readonly Word[] = [],
): Finding {
  const { who, when, negated, hasEnded } = clause;
  const isEnd = hasEnded || when?.relation === 'until';
  const dated = isEnd ? when?.text : `(${when?.isFuture ? 'from' : 'since'} ${when?.label})`;
  const predicate = conjugate(verb, who.isPlural, negated);
  return {
    who,
    attribute,
    value: valueOf(head, clause),
    content: sentence(
      who.name,
      predicate,
      told([...head, ...tail], clause),
      when && !hasEnded ? dated : null,
    ),
    negated,
    hasEnded,
    validFrom: isEnd || when?.isFuture ? null : when?.from,
    validTo: isEnd ? (hasEnded ? when?.from : when?.to) : null,
  };
}

/** A known fact no longer holds. */
export function endOf(
  { subject, attribute, value, content }: Belief,
  when: Clause['when'],
): Finding {
  return { who: { subject }, attribute, value, content, hasEnded: true, validTo: when?.from };
}

/** Whether the clause tells how things stand, and not how they are on one day. */
export function isLasting({ when, hasEnded, hasBegun }: Clause): boolean {
  return (
    !when ||
    hasEnded ||
    hasBegun ||
    /^(?:since|until|from|as of|starting)$/.test(when.relation ?? '')
  );
}

/** Whether the sentence says that things were otherwise before. */
export function isChange({ when, context }: Clause): boolean {
  return when !== null || /\b(?:now|these days|nowadays|actually)\b/.test(context);
}
