import { termsOf } from '../text/terms';
import { CATALOGUE } from './catalogue';

/** A term has no capitals and is one word, so it cannot stand for "Go" or "guinea pig". */
const PLAIN_WORD = /^\p{Ll}+$/u;

const CATEGORIES = CATALOGUE.map(({ name, members }) => ({
  name: termsOf(name),
  members: termsOf(members.filter((member) => PLAIN_WORD.test(member)).join(' ')),
}));

/** The terms that are examples of `term`, where `terms` name a category in full: "dog" for "pets". */
export function examplesOf(term: string, terms: readonly string[]): string[] {
  return CATEGORIES.filter(
    ({ name }) => name.includes(term) && name.every((part) => terms.includes(part)),
  ).flatMap(({ members }) => members.filter((member) => !terms.includes(member)));
}
