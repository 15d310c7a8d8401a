import { conjugate } from '../grammar/inflect';
import { after, around, implied, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import { CLOCK, WEEKDAY } from '../time/time-phrases';
import type { Word } from '../grammar/tokens';
import { mainPart } from '../values';
import { anyOf } from '../grammar/vocabulary';
import { sentence, stateOf, told } from '../wording';
import { RECURRING } from './routines';
import { isSamePlace, spotIn } from './spots';
import { isAnchored, isSaying } from './worth';

const HELD = phrase(
  `^(?:be(?: ${anyOf('held kept stored located parked scheduled set planned booked due happening')})?|meet|take place|happen|live)`,
);
const MOVED = phrase(
  `^(?:be |was |got )?${anyOf('moved rescheduled postponed pushed(?:_back)? changed shifted relocated extended')}(?: from(?: \\S+){1,3}?(?= to |$))?`,
);
const AT_TIME = phrase(
  `(?:(?:at|to|for) )?${CLOCK}(?: (?:utc|gmt|[a-z]{1,2}[sd]?t)(?![^ ]))?|(?:at|to) \\d{1,2}(?= on | every | in |$)`,
);
const DAYS = phrase(
  `(?:(?:on|to) )?(?:${RECURRING.source}|the \\d+(?:st|nd|rd|th)(?: of (?:the|each|every) month|$))(?: (?:and|or) ${WEEKDAY}s?)?(?: (?:morning|afternoon|evening|night)s?)?`,
);
const TO = phrase('^to');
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
  const preposition = /^(?:by|from \d.* to) /.test(when.text)
    ? when.text.split(' ')[0]
    : /^(?:\d+ |\w+day|the weekend)/.test(value)
      ? 'on'
      : 'in';
  const content = sentence(who.name, conjugate(verb, who.isPlural, negated), preposition, value);
  return [{ who, attribute: 'date', value, content, negated, hasEnded }];
}

/** Where and when a thing is. Each of the three replaces only its own kind. */
export const whereabouts: Rule = (said) => {
  // "Meeting moved to Friday" has lost its article.
  const { who } = said;
  const isClipped = who.determiner === null && !who.isPlural && !isAnchored(who.words);
  const clause = isClipped ? { ...said, who: { ...who, name: `the ${who.name}` } } : said;
  const moved = after(clause.predicate, MOVED);
  const [, lead, held] = around(clause.predicate, HELD) ?? [];
  const stated = moved ?? held;
  if (!stated || isSaying(clause)) return null;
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
    const stays = isSamePlace(clause, place) ? { ...place, oneValued: false } : place;
    findings.push(
      moved ? { ...place, content, validFrom: isMoveDate ? clause.when?.from : null } : stays,
    );
  }
  return findings.length > 0 ? findings : null;
};
