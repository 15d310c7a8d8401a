import type { MemoryState } from '../schemas/memory';
import { searchableText } from '../text/searchable';
import { termsOf } from '../text/terms';
import { describeAttribute } from './attributes';

/** These ask for one kind of pet or person, so a fact about another kind is no answer. */
const NARROW = new Set(
  termsOf(`dog cat wife husband girlfriend boyfriend son daughter aunt uncle cousin grandmother
    grandfather niece nephew neighbour neighbor doctor dentist teacher landlord`),
);

/** The terms by which a fact can be asked for, although its sentence may not hold them. */
export function askingTermsOf(attribute: string | null | undefined): string[] {
  if (!attribute) return [];
  // "For a living" has the stem of "live", and asks for something else.
  const words = describeAttribute(attribute)?.asks.filter((word) => word !== 'living') ?? [];
  const asks = termsOf(words.join(' '));
  return [...new Set([...termsOf(attribute), ...asks.filter((term) => !NARROW.has(term))])];
}

/** Every term by which a memory can be meant. */
export function termsOfMemory(state: MemoryState): Set<string> {
  return new Set([...termsOf(searchableText(state)), ...askingTermsOf(state.attribute)]);
}
