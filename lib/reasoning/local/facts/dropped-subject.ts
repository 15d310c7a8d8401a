import { after, implied, phrase, without } from './grammar/phrases';
import { asAppointment } from './rules/appointments';
import { AUXILIARY, subjectEnd } from './grammar/subject-end';
import type { Word } from './grammar/tokens';
import { ADVERBS } from './grammar/verb-group';
import { anyOf, verbOf } from './grammar/vocabulary';

const DROPPED_I = phrase(
  `^(?:can not stand|been \\w+ing|can not get enough|love \\w+ing|used to|no longer|live in|work (?:at|as)|hate|am|(?:lives|works) (?:in|at|as)|(?:likes|loves|prefers|dislikes|hates|enjoys|uses|speaks|owns)(?! are | is )|(?:is|has) (?:an?|allergic|vegan|vegetarian))`,
);
const DROPPED_I_AM = phrase(
  `^(?:${anyOf(`allergic_to based_in living_in working_(?:at|as|on) originally_from trying_to learning
  training_for moving_to flying_to planning_to (?:not_)?(?:an?_)?(?:big_|huge_)?fan_of `)})`,
);
const LOVES = phrase('^(?:love|adore)(?! from| to| ya| always)');
const AS_A = phrase('^(?:as|being)(?= an? )');
const DROPPED_MY = phrase('^(?:favou?rite|name is)');
const DROPPED_I_WAS = phrase('^born (?:and raised )?in');

/** "Moved to Lisbon", and not "Fried rice is…" or "Rose lives in…". */
function opensInThePast(words: readonly Word[]): boolean {
  const [first, second] = without(words, ADVERBS);
  if (!first || !second || /^(?:was|were|did)$/.test(first.lower)) return false;
  if (verbOf(first.lower)?.form !== 'past') return false;
  const hasObject = /^(?:DET|ADP|PRON|PART)$/.test(second.pos) || second.lower.endsWith('ing');
  return subjectEnd(words) < 0 || (hasObject && !first.isName);
}

/** Puts back the "I" that people leave out in a chat, and callers in a note. */
export function withSubject(words: Word[]): Word[] {
  const appointment = asAppointment(words);
  if (appointment) return appointment;
  const role = after(words, AS_A);
  if (role) return [...implied('I am'), ...role];
  if (after(words, DROPPED_MY)) return [...implied('my'), ...words];
  if (after(words, DROPPED_I_WAS)) return [...implied('I was'), ...words];

  const own = without(words, ADVERBS);
  const plain = words.map((word) => (word === own[0] ? { ...word, isName: false } : word));
  const hasVerb = subjectEnd(words) > 0 || words.some(({ lower }) => AUXILIARY.test(lower));
  if (after(words, DROPPED_I_AM) && !hasVerb) return [...implied('I am'), ...plain];
  if (after(own, LOVES) && !hasVerb) return [...implied('I'), ...plain];
  if (own[0]?.lower === 'been') return [...implied('I have'), ...plain];
  return opensInThePast(words) || after(own, DROPPED_I) ? [...implied('I'), ...plain] : words;
}
