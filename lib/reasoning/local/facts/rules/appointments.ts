import { articleFor } from '../grammar/inflect';
import { around, implied, lowerOf, phrase, without } from '../grammar/phrases';
import { AUXILIARY } from '../grammar/subject-end';
import { findTime } from '../time/time-phrases';
import type { Word } from '../grammar/tokens';
import { anyOf, oneOf, verbOf } from '../grammar/vocabulary';

export const APPOINTMENT = phrase(
  anyOf(`appointment interview exam test meeting flight trip wedding party surgery deadline class
  presentation concert game match race show competition conference holiday vacation date audition
  session reservation call review`),
);

/** "Book dentist appointment tomorrow" asks for one. */
const COMMAND = oneOf(
  'book schedule reschedule cancel plan set add move create arrange skip find draft prepare check run start',
);
const WITH_WHOM = /^(?:(?:with|to) \S+(?: \S+)?)?$/;
const IS = phrase('is$');
const THE = phrase('^(?:the|my|our)');

/** A diary's "dentist appointment next Tuesday at 3pm", as the sentence "I have a …". */
export function asAppointment(words: readonly Word[]): Word[] | null {
  const [before, time, later] = findTime(words) ?? [];
  if (!before || !time || !later || !/^(?:at \S+(?: [ap]m)?)?$/.test(lowerOf(later))) return null;
  // With a verb, only "the meeting with Dana is…" needs this: any other is a thing with a date.
  const isWithSomeone = before.some(({ lower }) => lower === 'with');
  const noun = isWithSomeone ? without(without(before, IS), THE) : before;
  const end = noun.findIndex(({ lower }) => /^(?:with|to)$/.test(lower));
  const [head, company] = end < 0 ? [noun, []] : [noun.slice(0, end), noun.slice(end)];
  const last = head.at(-1);
  if (!last || head.length > 3 || !around([last], APPOINTMENT)) return null;

  const isCompound = head
    .slice(0, -1)
    .every(
      ({ pos, lower }) =>
        /^(?:NOUN|PROPN)$/.test(pos) && !COMMAND.test(lower) && !lower.endsWith("'s"),
    );
  const isOrder =
    head.length === 1 &&
    !isWithSomeone &&
    !company[1]?.isName &&
    verbOf(last.lower)?.form === 'base';
  const hasVerb = company.some(({ lower, pos }) => AUXILIARY.test(lower) || pos === 'VERB');
  if (!isCompound || isOrder || hasVerb || !WITH_WHOM.test(lowerOf(company))) return null;
  const plain = noun.map((word) => (word.isName ? word : { ...word, text: word.lower }));
  return [...implied(`I have ${articleFor(lowerOf(noun))}`), ...plain, ...time, ...later];
}
