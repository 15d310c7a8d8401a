import { DAY_MS } from '@/lib/core/durations';
import { kinAt, nameAt } from '../mentions';
import { isNameLike } from '../grammar/nouns';
import { around, implied, lowerOf, phrase, textOf } from '../grammar/phrases';
import { keyOf, type Rule } from '../scene';
import { asName, endOf, stateOf } from '../wording';
import { happening } from './events';

const BROKE_UP = phrase(
  '^(?:broken? up|split(?: up)?|separated|(?:got |be )?divorced)(?: with| from)?',
);

const UNMARRIED = /friend|fianc|dating|engaged/;
const NEWS_MS = 62 * DAY_MS;

/** "Marcus and I broke up", "I divorced Marcus", "we split up". Not "we split up the work". */
export const breakUps: Rule = (clause) => {
  const { who, scene, when } = clause;
  const [, verb, object] = around(clause.predicate, BROKE_UP) ?? [];
  if (!verb || !object || who.kind !== 'author' || clause.negated || clause.hasEnded) return null;
  const said = lowerOf(verb);
  const isDivorce = said.includes('divorced');
  if (object.length > 0 && !isDivorce && !/ (?:with|from)$/.test(said)) return null;

  const other = (object.length > 0 ? object : who.words).filter(
    ({ lower }) => !/^(?:i|we)$/.test(lower),
  );
  const partners = scene.beliefs.about(who.subject).filter((each) => each.attribute === 'partner');
  const mention = kinAt(other, scene);
  const isPartner = mention?.referent.kin?.attribute === 'partner';
  const isKnown = partners.some(({ value }) => keyOf(value) === lowerOf(other));
  const typed = isKnown || other.every(isNameLike) ? asName(other) : nameAt(other);
  const name = mention ? (mention.finding?.value ?? '') : textOf(typed);
  // "I'm divorced" may be old news, and "we split" or "we separated" may be about a walk.
  const isUnsure = other.length === 0 && /^(?:be |split$|separated)/.test(said);
  const isOther = other.length > 0 && !isPartner && (mention !== null || !name);
  if (isUnsure || isOther) return object.length === 0 && !isDivorce ? [] : null;
  // "I got divorced in 2019" says nothing of today's partner.
  if (!name && when && Date.parse(scene.message.at) - Date.parse(when.from) > NEWS_MS) return null;

  const known = partners.filter(({ value, content }) =>
    name
      ? ` ${keyOf(value)} `.includes(` ${keyOf(name)} `)
      : !isDivorce || !UNMARRIED.test(content),
  );
  if (known.length === 0 && !isPartner && /^(?:split|separated)\b(?! up)/.test(said)) return null;
  const former = implied(name || (known.length === 1 ? known[0]!.value : ''));
  const isNamed = lowerOf(former) !== '';
  const statuses = scene.beliefs
    .about(who.subject)
    .filter(({ attribute }) => attribute === 'marital status')
    .filter(({ value }) =>
      isDivorce ? value === 'married' : value === 'engaged' && known.length > 0,
    );
  const ended = [...known, ...statuses].map((each) => endOf(each, when));
  if (known.length === 0 && isNamed)
    ended.push(stateOf({ ...clause, hasEnded: true }, 'partner', 'be with', former));

  const whom = isNamed ? former : other;
  if (whom.length > 0)
    return [...ended, happening(clause, 'event', isDivorce ? 'divorced' : 'broke up with', whom)];
  return isDivorce ? [...ended, happening(clause, 'event', 'got divorced', [])] : ended;
};
