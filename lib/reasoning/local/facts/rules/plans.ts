import { conjugate } from '../grammar/inflect';
import { isNameLike } from '../grammar/nouns';
import { after, around, lowerOf, phrase } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { anyOf, oneOf } from '../grammar/vocabulary';
import { APPOINTMENT } from './appointments';
import { detailOf, happening, NO_EVENT } from './events';

const INTENDS = phrase(
  `^${anyOf('planning plan intend decided aiming aim')} to|^plan(?:ning)? on|^planning(?= an? | my | our )`,
);
const TRAVELS = phrase(
  '^(?:(?:going|flying|travell?ing|moving|heading|relocating)(?: back)? (?:to|on)|be off to|visiting|getting married)',
);
const WANTS = phrase('^(?:want|hope|hoping|dream|trying|be determined|looking|working) (?:to|of)');
const WORKS_TOWARDS = phrase('^(?:training|saving(?: up)?|studying|preparing) for');

/** What people set out to do in life, as against what they want of this conversation. */
const AMBITION = phrase(
  `^${anyOf(`become learn lose quit save open run_(?:a|an|my) finish_(?:my|a) move travel visit retire buy
  adopt publish pass pay_off get_(?:fit|into|a_job|a_degree|better_at) start_(?:a|an|my) climb study
  work_(?:in|as|at) pursue launch qualify graduate write_a_(?:book|novel) read_\\d+ cut_down eat_(?:less|healthier) stop_\\w+ing`)}`,
);

const MUST = phrase('^(?:need|have) to');
const TIMETABLED = oneOf('start leave fly move graduate');
const TODAY = /^(?:today|tonight|this (?:morning|afternoon|evening))$/;

/** The clause's own opening words, in the third person: "wants to", "is saving up for". */
function leadOf({ who, key, tense }: Clause, words: readonly Word[]): string {
  const auxiliary = key === 'decided' ? 'have ' : tense === 'ongoing' ? 'be ' : '';
  return conjugate(auxiliary + lowerOf(words), who.isPlural);
}

function intention(clause: Clause, attribute: string, pattern: RegExp): Finding[] | null {
  const [, lead, aim] = around(clause.predicate, pattern) ?? [];
  if (!lead || !aim) return null;
  const isAmbition =
    after(aim, AMBITION) !== null && !/^learn (?:more|about|how (?!to))/.test(lowerOf(aim));
  const detail =
    pattern !== WANTS || isAmbition || /year/.test(clause.when?.said ?? '') ? detailOf(aim) : null;
  return detail ? [happening(clause, attribute, '', detail, leadOf(clause, lead))] : [];
}

function arrangement(clause: Clause): Finding[] | null {
  const { predicate, when, who, key, base, rest, tense } = clause;
  const isAhead = when !== null && !when.isPast && !/^(?:since|until)$/.test(when.relation ?? '');
  const destination = tense === 'future' ? null : after(predicate, TRAVELS);
  const isTrip = destination !== null && (isAhead || destination.some(isNameLike));
  // What goes on today is over by the next conversation.
  const isArranged =
    key === 'have'
      ? around(rest, APPOINTMENT) !== null
      : (tense !== 'present' || TIMETABLED.test(key)) &&
        !TODAY.test(when?.said ?? '') &&
        base !== 'work';
  if (!isTrip && !(isAhead && isArranged)) return null;

  const detail = lowerOf(predicate) === 'getting married' ? rest : detailOf(rest);
  if (
    !detail ||
    (NO_EVENT.test(base) &&
      base !== 'be' &&
      !/^expecting .*(?:baby|child|twins)/.test(lowerOf(predicate)))
  )
    return [];
  if (tense === 'present')
    return [happening(clause, 'plan', '', detail, conjugate(key, who.isPlural))];
  const auxiliary = tense === 'future' ? 'will' : conjugate('be', who.isPlural);
  return [happening(clause, 'plan', key, detail, auxiliary)];
}

/** Goals, and plans that have a date or a destination. */
export const plans: Rule = (clause) => {
  const { tense, key, when } = clause;
  if (clause.negated || tense === 'ability' || (tense === 'past' && key !== 'decided')) return null;
  return (
    intention(clause, 'goal', WORKS_TOWARDS) ??
    intention(clause, 'goal', WANTS) ??
    intention(clause, 'plan', INTENDS) ??
    (when?.isFuture ? intention(clause, 'plan', MUST) : null) ??
    arrangement(clause)
  );
};
