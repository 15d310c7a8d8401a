import { termsOf } from '@/lib/core/text/terms';
import { takeTime } from '../time/dates';
import { around, implied, lowerOf, phrase, textOf, without } from '../grammar/phrases';
import { keyOf, type Belief, type Finding, type Scene } from '../scene';
import { CLOCK } from '../time/time-phrases';
import type { Word } from '../grammar/tokens';
import { bare } from '../values';
import { anyOf } from '../grammar/vocabulary';
import { endOf } from '../wording';
import { APPOINTMENT } from './appointments';

const BECAME = '(?:(?:is|are|was|were|got|has|have|been|now|just) )*';
const CANCELLED = phrase(
  `${BECAME}${anyOf('cancell?ed called_off fell_through not_(?:happening|going_ahead)(?:_any_?more)? no_longer_happening')}$`,
);
const IS_OFF = phrase('(?:is|are) (?:now )?off$');
const I_CANCELLED = phrase(
  '^(?:(?:i|we) )?(?:have |just |had to )*(?:(?:cancell?ed|called off)|(?<=had to )(?:cancel|call off))',
);
const NOT_GOING = phrase(
  '^(?:i am |we are )?(?:not (?=.* (?:any ?more|after all)$)|no longer )(?:going|flying|travell?ing) (?:to|on)',
);
const AFTER_ALL = phrase('(?:any ?more|after all)$');
const MOVED = phrase(
  `${BECAME}${anyOf('moved rescheduled postponed pushed(?:_back)? changed shifted brought_forward')}(?: from(?: \\S+){1,3}?)?(?= (?:to|for|until) )`,
);
const HOUR = `(?:${CLOCK}|\\d{1,2})`;
const NEW_HOUR = phrase(`^(?:at|to) ${HOUR}$`);
const OLD_HOUR = new RegExp(`\\bat ${HOUR}(?![^ .])`);
const OLD_DAY = /\b(?:on|in) (?:the week(?:end)? of )?(?:\w+day )?(?:\d+ )?\p{Lu}\p{Ll}+ \d{4}/u;

/** A date without a year comes round again, and one cancelled evening does not end it. */
function isOneOff({ attribute, value }: Belief): boolean {
  return attribute === 'date' && /\d{4}/.test(value);
}

/** The author's plan, or a thing's date and time, when the words can mean only one arrangement. */
function arranged(words: readonly Word[], { beliefs, author, message }: Scene): Belief[] {
  const { when, rest } = takeTime(words, message.at, 'ahead', false);
  const terms = termsOf(textOf(bare(rest)));
  if (terms.length === 0 || words.some(({ lower }) => /^(?:i|we|not|never)$/.test(lower)))
    return [];
  const plans = beliefs.about(author.subject).filter(({ attribute }) => attribute === 'plan');
  // "The dentist appointment" is the author's own, or nobody's in particular.
  const dates = beliefs
    .latest()
    .filter((each) => isOneOff(each) && !/'s /.test(each.subject.replace(`${author.name}'s `, '')));
  const [meant, ...others] = [...plans, ...dates].filter(({ attribute, subject, value }) => {
    const own = termsOf(attribute === 'plan' ? value : subject);
    return terms.every((term) => own.includes(term)) && value.includes(when?.label ?? '');
  });
  if (!meant || others.length > 0) return [];
  if (meant.attribute === 'plan') return [meant];
  return [meant, ...beliefs.about(meant.subject).filter(({ attribute }) => attribute === 'time')];
}

function restated({ subject, attribute, value, content }: Belief): Finding {
  return { who: { subject }, attribute, value, content };
}

function cancelled(words: readonly Word[], scene: Scene): Finding[] {
  const off = around(words, IS_OFF)?.[0];
  const [subject] = around(words, CANCELLED) ?? [];
  // After "Dana cancelled", the trip may go on without her.
  if (subject?.length && subject.every(({ isName }) => isName)) return [];
  // An oven and a colleague are "off" in other senses.
  const named =
    (subject?.length ? subject : null) ??
    (off && around(off, APPOINTMENT) ? off : null) ??
    (around(words, I_CANCELLED) ?? around(words, NOT_GOING))?.[2];
  return arranged(without(named ?? [], AFTER_ALL), scene).map((each) => endOf(each, null));
}

function rescheduled(words: readonly Word[], scene: Scene): Finding[] {
  const [named, , later] = around(words, MOVED) ?? [];
  if (!named || !later || named.every(({ isName }) => isName)) return [];
  const { when, rest } = takeTime(later, scene.message.at, 'ahead', false);
  if (rest.length > 0 && !around(rest, NEW_HOUR)) return [];
  const hour = lowerOf(rest.slice(1));
  const day =
    when && `${/^(?:\d+ |\w+day|the weekend)/.test(when.label) ? 'on' : 'in'} ${when.label}`;
  const [meant] = arranged(named, scene);
  if (!meant || !OLD_DAY.test(meant.content)) return [];

  const onNewDay = (text: string): string => (day ? text.replace(OLD_DAY, day) : text);
  if (meant.attribute === 'date') {
    const old = restated(meant);
    const content = meant.content.replace(OLD_DAY, `at ${hour}`);
    return [
      ...(when ? [{ ...old, value: when.label, content: onNewDay(meant.content) }] : []),
      ...(hour ? [{ ...old, attribute: 'time', value: hour, content }] : []),
    ];
  }
  const anew = (text: string): string => {
    if (!hour) return onNewDay(text);
    return OLD_HOUR.test(text)
      ? onNewDay(text).replace(OLD_HOUR, `at ${hour}`)
      : onNewDay(text).replace(OLD_DAY, `at ${hour} $&`);
  };
  const value = anew(meant.value);
  if (keyOf(value) === keyOf(meant.value)) return [];
  const keptDay = takeTime(
    implied(OLD_DAY.exec(value)?.[0] ?? ''),
    scene.message.at,
    'ahead',
    false,
  );
  return [
    endOf(meant, null),
    {
      ...restated(meant),
      value,
      content: anew(meant.content),
      validTo: (when ?? keptDay.when)?.to,
    },
  ];
}

/** "The meeting with Dana is off", "dentist got moved to Friday": news of a known arrangement. */
export function rearrangedIn(words: readonly Word[], scene: Scene): Finding[] | null {
  const findings = [...cancelled(words, scene), ...rescheduled(words, scene)];
  return findings.length > 0 ? findings : null;
}
