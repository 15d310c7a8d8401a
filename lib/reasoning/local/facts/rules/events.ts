import { isOpinion } from '../../tagger';
import { conjugate } from '../inflect';
import type { Clause, Finding, Rule } from '../scene';
import { after, around, lowerOf, phrase, type Word } from '../tokens';
import { isConcrete, isNameLike, PREPOSITION, soleItem } from '../values';
import { anyOf, oneOf, verbOf } from '../vocabulary';
import { sentence, told } from '../wording';

/** Worth keeping even without a date. */
const MILESTONE = phrase(
  `^${anyOf(`bought adopted joined won graduated visited published launched opened founded signed_up
  enrolled sold married passed_(?:my|the) broke_my sprained injured lost_my_job quit_my_job
  travell?ed_to flew_to attended volunteered booked inherited earned completed retired resigned
  (?:got|was|be)_(?:married|engaged|divorced|promoted|accepted|fired|laid_off|made_redundant)
  died passed_away gave_birth had_a_baby had_surgery broke_up split_up took_up
  started_(?:a|an|my_own) ran_(?:a|my) studied majored`)}`,
);
const WHOLE = phrase(
  `^${anyOf(`(?:got|was|be)_(?:married|engaged|divorced|promoted|fired|laid_off|made_redundant) graduated
  retired resigned died passed_away gave_birth broke_up split_up moved relocated`)}$`,
);

/** Verbs that tell of the talk, or of a state of mind. */
const NO_EVENT =
  oneOf(`be think know mean guess hope wish feel agree understand wonder need want try
  forget love like hate miss say tell ask thank realize realise notice seem sound look hear decide
  figure mention remember enjoy appreciate expect check keep let use struggle`);

const INTENDS = phrase(
  `^${anyOf('planning plan intend decided aiming aim')} (?:to|on)|^planning(?= an? | my | our )`,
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
  work_(?:in|as|at) pursue launch write_a_(?:book|novel) read_\\d+ cut_down eat_(?:less|healthier) stop_\\w+ing`)}`,
);
const SOME_DAY = phrase('(?:one|some) ?day|eventually|soon|sometime');
const APPOINTMENT = phrase(
  anyOf(`appointment interview exam test meeting flight trip wedding party surgery deadline class
  presentation concert game match race show competition conference holiday vacation date audition
  session reservation call review`),
);

/** The words after the verb, if they say something that stands alone. */
function detailOf(words: readonly Word[]): Word[] | null {
  const item = soleItem(around(words, SOME_DAY)?.[0] ?? words);
  if (!item) return null;
  const all = [...item.head, ...item.tail];
  const isLead = (word: Word): boolean =>
    PREPOSITION.test(word.lower) || /^(?:up|out|off|back|down)$/.test(word.lower);
  return isConcrete(item.head) ||
    (item.tail.length > 0 && (item.head.every(isLead) || item.tail.some(({ isName }) => isName)))
    ? all
    : null;
}

function happening(
  clause: Clause,
  attribute: string,
  verb: string,
  detail: readonly Word[],
  lead = '',
): Finding {
  const { who, when } = clause;
  const value = [verb, told(detail, clause), when?.text].filter(Boolean).join(' ');
  const times =
    attribute === 'event'
      ? { validFrom: when?.from }
      : { validTo: attribute === 'plan' ? when?.to : null };
  return {
    who,
    attribute,
    value,
    content: sentence(who.name, lead, value),
    hasEnded: clause.hasEnded,
    ...times,
  };
}

/** What happened: anything on a date, and life's milestones without one. */
export const events: Rule = (clause) => {
  const { predicate, when, who, key, base, rest } = clause;
  const isPassive =
    base === 'be' &&
    (key === 'was' || clause.isPerfect) &&
    verbOf(rest[0]?.lower ?? '')?.form === 'past';
  const isUnmarked = when?.isPast === true && /^(?:read|set|cut|hit)$/.test(key);
  if ((clause.tense !== 'past' && !isPassive && !isUnmarked) || clause.negated) return null;
  const isDated = when !== null && !when.isFuture && when.relation !== 'since';
  const isJourney =
    /^(?:went|gone|was) (?:to|in) /.test(lowerOf(predicate)) &&
    rest[1] !== undefined &&
    isNameLike(rest[1]) &&
    key !== 'was';
  if (!isDated && !isJourney && !(who.kind !== 'thing' && after(predicate, MILESTONE))) return [];
  if (NO_EVENT.test(base) && !isPassive && !/^was (?:in|at) /.test(lowerOf(predicate))) return [];

  const auxiliary = who.isPlural ? 'were' : 'was';
  const verb =
    base === 'be'
      ? auxiliary
      : clause.isPerfect && !key.endsWith('ed')
        ? `${conjugate('have', who.isPlural)} ${key}`
        : key;
  if (isPassive && who.kind === 'thing') {
    const detail = soleItem(rest);
    if (
      !detail ||
      (isOpinion(rest[0]!.lower) &&
        !/^(?:cancell?ed|fixed|approved|stolen|damaged|cleaned|delayed|rejected|broken)$/.test(
          rest[0]!.lower,
        ))
    )
      return [];
    return [happening(clause, 'event', verb, [...detail.head, ...detail.tail])];
  }
  const isWhole = after(predicate, WHOLE) !== null || (rest.length === 0 && who.kind === 'thing');
  const detail = isWhole ? rest : detailOf(rest);
  return detail ? [happening(clause, 'event', verb, detail)] : [];
};

/** Goals, and plans that have a date or a destination. */
export const plans: Rule = (clause) => {
  const { predicate, when, who, key, rest, tense } = clause;
  if (clause.negated || (tense === 'past' && key !== 'decided') || tense === 'ability') return null;
  const own = (lead: Word[]): string =>
    key === 'decided'
      ? `${conjugate('have', who.isPlural)} ${lowerOf(lead)}`
      : conjugate(tense === 'ongoing' ? `be ${lowerOf(lead)}` : lowerOf(lead), who.isPlural);

  const [, towards, aim] = around(predicate, WORKS_TOWARDS) ?? [];
  const target = aim && detailOf(aim);
  if (target) return [happening(clause, 'goal', '', target, own(towards!))];

  const [, wish, wished] = around(predicate, WANTS) ?? around(predicate, INTENDS) ?? [];
  if (wish && wished) {
    const isPlan = after(predicate, INTENDS) !== null;
    const isAmbition =
      after(wished, AMBITION) !== null &&
      !/^learn (?:more|about|how \w+ \w+s)\b/.test(lowerOf(wished));
    const detail = isPlan || isAmbition ? detailOf(wished) : null;
    return detail ? [happening(clause, isPlan ? 'plan' : 'goal', '', detail, own(wish))] : [];
  }

  const isAhead =
    when !== null && !when.isPast && when.relation !== 'since' && when.relation !== 'until';
  const trip = tense !== 'future' ? after(predicate, TRAVELS) : null;
  const isTrip = trip !== null && (isAhead || (trip[0] !== undefined && isNameLike(trip[0])));
  const isBooked =
    key === 'have'
      ? around(rest, APPOINTMENT) !== null
      : tense !== 'present' || /^(?:start|leave|fly|move|graduate)$/.test(key);
  const isToday =
    when !== null &&
    !when.isFuture &&
    /^(?:today|tonight|this (?:morning|afternoon|evening))$/.test(when.said);
  if (!isTrip && !(isAhead && isBooked && (key === 'have' || !isToday))) return null;
  if (NO_EVENT.test(clause.base) && clause.base !== 'be') return [];
  const detail = /^getting married$/.test(lowerOf(predicate)) ? rest : detailOf(rest);
  if (!detail) return [];
  if (tense === 'present')
    return [
      happening(
        clause,
        'plan',
        key === 'have' || key === 'be' ? '' : conjugate(key, who.isPlural),
        detail,
        key === 'have' || key === 'be' ? conjugate(key, who.isPlural) : '',
      ),
    ];
  return [
    happening(
      clause,
      'plan',
      key,
      detail,
      tense === 'future' ? 'will' : conjugate('be', who.isPlural),
    ),
  ];
};
