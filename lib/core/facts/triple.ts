import type { MemoryState } from '../schemas/memory';

/** What a fact says, in a spelling that is equal for all ways to write it. */
export interface Triple {
  subject: string;
  attribute: string;
  value: string;
  negated: boolean;
}

type Parts = Pick<MemoryState, 'subject' | 'attribute' | 'value'>;

/** How a stored fact's value says that it is denied. */
export const NEGATION = 'not ';

/** Signs and digits stay, so that C, C# and C++, or -5 and 5, remain different things. */
export function plainly(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replaceAll('’', "'")
    .split(/\s+/)
    .map((word) => word.replace(/^["“(]{1,3}|["”).,;:!]{1,3}$/g, ''))
    .filter((word, i, all) => word && !(i === 0 && all.length > 1 && /^(an?|the)$/.test(word)))
    .join(' ');
}

/** Null for a fact that is only a sentence. Without a value, it still has its subject's attribute. */
export function tripleOf({ subject, attribute, value }: Parts): Triple | null {
  if (!subject || !attribute) return null;
  const text = value?.trim() ?? '';
  const negated = text.toLowerCase().startsWith(NEGATION);
  return {
    subject: plainly(subject),
    attribute: plainly(attribute),
    value: plainly(negated ? text.slice(NEGATION.length) : text),
    negated,
  };
}

export function inSameSlot(one: Triple, other: Triple): boolean {
  return one.subject === other.subject && one.attribute === other.attribute;
}

export function isSameTriple(one: Triple, other: Triple): boolean {
  return inSameSlot(one, other) && one.value === other.value && one.negated === other.negated;
}

/** Whether one value is the other with more words: "Acme" and "Acme Corp". */
export function valuesOverlap(one: string, other: string): boolean {
  const [shorter = [], longer = []] = [one.split(' '), other.split(' ')].sort(
    (a, b) => a.length - b.length,
  );
  return shorter.every((word) => longer.includes(word));
}
