import { conjugate } from '../inflect';
import { isNameLike, isNumber } from '../nouns';
import { referentOf } from '../referents';
import type { Clause, Finding, Rule } from '../scene';
import { CLOCK, WEEKDAY } from '../time-phrases';
import { after, around, implied, lowerOf, phrase, without, type Word } from '../tokens';
import { mainPart, soleItem } from '../values';
import { anyOf, hasSense, oneOf } from '../vocabulary';
import { sentence, stateOf, told } from '../wording';
import { RECURRING } from './routines';

const PLACE =
  anyOf(`in at on under behind inside beside above below near next_to by outside opposite
  underneath in_front_of on_top_of`);
const AT_PLACE = phrase(`^${PLACE}`);
const SOME_PLACE = phrase(PLACE);
const HELD = phrase(
  `^(?:be(?: ${anyOf('held kept stored located parked scheduled set planned booked due happening')})?|meet|take place|live)`,
);
const MOVED = phrase(
  `^(?:be |was |got )?${anyOf('moved rescheduled postponed pushed(?:_back)? changed shifted relocated extended')}(?: from(?: \\S+){1,3}?(?= to |$))?`,
);
const AT_TIME = phrase(
  `(?:(?:at|to|for) )?${CLOCK}(?: (?:utc|gmt|[a-z]{1,2}[sd]?t)(?![^ ]))?|(?:at|to) \\d{1,2}(?= on | every | in |$)`,
);
const DAYS = phrase(
  `(?:(?:on|to) )?(?:${RECURRING.source})(?: (?:and|or) ${WEEKDAY}s?)?(?: (?:morning|afternoon|evening|night)s?)?`,
);
const STOWED = phrase('^(?:keep|put|left|store|hid|parked|moved|stored)');
const TO = phrase('^to');
const NO_PLACE = oneOf(
  'way fire track point hold top line place order time board edge side mind heart hands? air works control progress',
);

/** A place that can be gone to, with the phrases that narrow it down. */
function spotIn(words: readonly Word[]): [preposition: string, spot: Word[]] | null {
  const [, preposition, later] = around(words, AT_PLACE) ?? [];
  const item = later && soleItem(later);
  if (!preposition || !item) return null;
  const of = item.head.findIndex(({ lower }) => lower === 'of');
  const noun = item.head.at(of > 0 ? of - 1 : -1)!;
  const isSpot =
    item.head.some(
      (word) =>
        isNumber(word) || isNameLike(word) || (/^[a-z]$|[/.]/.test(word.lower) && word === noun),
    ) ||
    (!NO_PLACE.test(noun.lower) &&
      hasSense(noun.lemma, 'noun.artifact', 'noun.location', 'noun.object'));
  return isSpot ? [lowerOf(preposition), [...item.head, ...item.tail]] : null;
}

/** "I keep my passport in the drawer" is about the passport. */
export const stowed: Rule = (clause) => {
  const object = after(clause.predicate, STOWED);
  const [thing, preposition, later] =
    (object && around(object, clause.base === 'move' ? phrase('to') : SOME_PLACE)) ?? [];
  if (!thing || !preposition || !later || clause.negated) return null;
  const words = thing.length === 0 && clause.base === 'park' ? implied('my car') : thing;
  const who = /^(?:my|our|the)$/.test(words[0]?.lower ?? '')
    ? referentOf(words, clause.scene)
    : null;
  if (who?.kind !== 'thing') return null;
  if (clause.base === 'move' && later.length === 0) return null;
  const spot = spotIn([...(clause.base === 'move' ? implied('in') : preposition), ...later]);
  if (
    !spot ||
    !hasSense(
      who.words.at(-1)!.lemma,
      'noun.artifact',
      'noun.communication',
      'noun.act',
      'noun.group',
    ) ||
    NO_PLACE.test(who.words.at(-1)!.lower)
  )
    return null;
  const verb = `be ${clause.base === 'park' ? 'parked ' : ''}${spot[0]}`;
  return [stateOf({ ...clause, who, when: null }, 'location', verb, spot[1])];
};

function dateOf(clause: Clause, verb: string): Finding[] {
  const { who, when, negated, hasEnded } = clause;
  if (!when || /^(?:since|until)$/.test(when.relation ?? '')) return [];
  const noun = lowerOf(who.words);
  // These come round again, so their date has no year and their weekday no date.
  const isYearly = /anniversary|birthday/.test(noun) && !/\d{4}/.test(when.said);
  const isWeekly =
    new RegExp(`^${WEEKDAY}`).test(when.said) &&
    !/\d/.test(when.said) &&
    (verb === 'meet' || / day$|weekly/.test(noun));
  const value = isWeekly
    ? when.label.split(' ')[0]!
    : isYearly
      ? when.label.replace(/ \d{4}$/, '')
      : when.label;
  const preposition =
    when.relation === 'by' ? 'by' : /^(?:\d+ |\w+day|the weekend)/.test(value) ? 'on' : 'in';
  const content = sentence(who.name, conjugate(verb, who.isPlural, negated), preposition, value);
  return [{ who, attribute: 'date', value, content, negated, hasEnded }];
}

/** Where and when a thing is. Each of the three replaces only its own kind. */
export const whereabouts: Rule = (clause) => {
  const moved = after(clause.predicate, MOVED);
  const [, lead, held] = around(clause.predicate, HELD) ?? [];
  const stated = moved ?? held;
  if (!stated) return null;
  const verb = moved
    ? 'be'
    : lowerOf(lead!).replace(/ (?:scheduled|set|planned|booked|happening)$/, '');

  let rest = stated;
  const take = (pattern: RegExp): Word[] => {
    const [before, found = [], later] = around(rest, pattern) ?? [];
    if (before && later) rest = [...before, ...later];
    return without(found, phrase('^(?:at|on|to|for)'));
  };
  const [time, days] = [take(AT_TIME), take(DAYS)];
  rest = mainPart(rest);
  const target = moved && after(rest, TO);
  const spot = spotIn(target ? [...implied('in'), ...target] : rest);
  if (rest.length > 0 && !spot) return null;

  const undated = { ...clause, when: null };
  const isMoveDate = moved !== null && clause.when?.relation !== 'to';
  const findings = [
    ...(isMoveDate ? [] : dateOf(clause, verb)),
    ...(days.length > 0 && !/^(?:every day|daily)$/.test(lowerOf(days))
      ? [stateOf(undated, 'date', /^e|ly$/.test(lowerOf(days)) ? verb : `${verb} on`, days)]
      : []),
    ...(time.length > 0 ? [stateOf(undated, 'time', `${verb} at`, time)] : []),
  ];
  if (spot) {
    const place = stateOf(undated, 'location', `${verb} ${spot[0]}`, spot[1]);
    const content = sentence(
      clause.who.name,
      conjugate('have', clause.who.isPlural),
      'moved to',
      told(spot[1], clause),
    );
    findings.push(
      moved ? { ...place, content, validFrom: isMoveDate ? clause.when?.from : null } : place,
    );
  }
  return findings.length > 0 ? findings : null;
};
