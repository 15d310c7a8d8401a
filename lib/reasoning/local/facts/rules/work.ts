import { articleFor } from '../grammar/inflect';
import { isConcrete, isNameLike } from '../grammar/nouns';
import { after, around, implied, lowerOf, phrase } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare, itemsOf, mainPart, soleItem } from '../values';
import { hasSense, oneOf } from '../grammar/vocabulary';
import { asName, isChange, isLasting, stateOf } from '../wording';
import { isOccupation } from './occupations';
import { places } from './places';

const NO_EMPLOYER = oneOf(`home night nights weekends myself free fun hours it the_moment
  (?:a_)?living my_own_pace .*(?:days|hours|years|months) \\d[\\d:]*(?:_?[ap]m)?`);

const WORKS = '(?:work|working|be employed|be interning)(?: (?:full|part)[- ]time| remotely)?';
const ROLE = phrase(
  `^(?:${WORKS}|(?:make|earn) (?:my|a) living|(?:got|was|be) (?:hired|promoted)|(?:got|started|landed) a (?:new )?job) (?:as|to(?! \\S+ (?:the|a|my)))`,
);
const EMPLOYER = phrase(`^${WORKS} (?:at|for|by)`);
const HAS_WORKED = phrase('^worked (?:at|for)');
const HIRED = phrase(
  '^(?:(?:started|got|landed|took|accepted|have) (?:a|my) (?:new )?(?:job|position|role) (?:at|with)|started at|got hired (?:at|by))',
);
const JOINED = phrase('^(?:joined|be (?:at|with))');
const DEGREE = phrase(
  `^have an? (?:phd|master'?s|degree|bachelor'?s|doctorate|diploma)(?: degree)? in`,
);
const FIELD = phrase(`^${WORKS} in`);
const STUDIES = phrase(
  `^(?:study|studying|majoring in|major in|(?:doing|getting|pursuing) (?:an?|my) (?:phd|master'?s|degree|bachelor'?s|msc|ma|mba)(?: degree)? in)`,
);
const AT = phrase('^(?:at|for|with)');
const AS = phrase('^as');
const LIVING = phrase('(?:living|based) in|from');

/** One works at a kitchen table too, and that is no employer. */
const WORKPLACE = oneOf(`shop store cafe café restaurant bar pub hotel bakery factory warehouse farm
  lab clinic pharmacy startup start-up nonprofit non-profit museum gym salon garage studio shelter
  supermarket cent(?:re|er) airport plant`);

/** "Acme" and "the city council" are employers. Only a name surely replaces another. */
function employer(clause: Clause, words: readonly Word[], attribute = 'works at'): Finding[] {
  const item = soleItem(words);
  if (!item || NO_EMPLOYER.test(lowerOf(item.head))) return [];
  const isBare = bare(item.head).length === item.head.length;
  const isName = item.head.some((word) => word.isName || (isBare && isNameLike(word)));
  const { lemma } = item.head.at(-1)!;
  const isInstitution =
    WORKPLACE.test(lemma) ||
    (hasSense(lemma, 'noun.group') && !/^(?:table|desk|family)$/.test(lemma));
  if (!isName && !isInstitution && !(isBare && item.head.length === 1 && isConcrete(item.head)))
    return [];

  const head = isBare && (isName || !isInstitution) ? asName(item.head) : item.head;
  const tail = item.tail[0]?.lower === 'in' ? item.tail : [];
  const verb = attribute === 'works at' ? 'work at' : 'study at';
  const finding = stateOf(clause, attribute, verb, head, tail);
  // "I work at a hospital" may describe the employer that is known by name.
  const named = clause.scene.beliefs
    .about(clause.who.subject)
    .filter((each) => each.attribute === attribute && /^\p{Lu}/u.test(each.value));
  const isUnsure = !isName && !isChange(clause) && named.length > 0;
  const doubts = { oneValued: false, contradicts: named.flatMap(({ id }) => id ?? []) };
  const role = clause.hasEnded ? null : after(item.tail, AS);
  return [isUnsure ? { ...finding, ...doubts } : finding, ...(role ? job(clause, role) : [])];
}

/** "a nurse at Mercy", "a retired teacher living in Cornwall". */
export function job(clause: Clause, words: readonly Word[]): Finding[] {
  const [own = [...words], , home] = around(mainPart(words), LIVING) ?? [];
  const jobs = itemsOf(own).filter(({ head }) => isOccupation(head) || isConcrete(head));
  const findings = jobs.flatMap(({ head, tail }) => {
    const hasArticle = bare(head).length < head.length;
    const titled = hasArticle ? head : [...implied(articleFor(head[0]!.lower)), ...head];
    const place = after(tail, AT);
    const isStudent = head.at(-1)!.lower === 'student';
    const isEmployer = place && (tail[0]!.lower === 'at' || place[0]?.isName);
    const at = isEmployer ? employer(clause, place, isStudent ? 'studies at' : 'works at') : [];
    return [stateOf(clause, 'job', 'be', titled, at.length > 0 ? [] : tail), ...at];
  });
  const verb = lowerOf(words).includes(' from ') ? 'be from' : 'live in';
  const predicate = [...implied(verb), ...(home ?? [])];
  return [...findings, ...((home && places({ ...clause, when: null, predicate })) ?? [])];
}

/** Jobs, employers and studies. */
export const work: Rule = (clause) => {
  const { predicate } = clause;
  const isOfWork = /\b(?:jobs?|left|quit|employers?)\b|joined \S+(?: \S+)? as /.test(
    clause.context,
  );
  const joined = isOfWork ? after(predicate, JOINED) : null;
  const hired = after(predicate, HIRED) ?? (joined?.[0] && isNameLike(joined[0]) ? joined : null);
  if (hired) return employer(clause, hired);
  const role = after(predicate, ROLE);
  if (role && (clause.tense === 'past' || isLasting(clause))) {
    const isPurpose =
      predicate.at(-role.length - 1)?.lower === 'to' && !lowerOf(predicate).includes('promoted');
    return isPurpose ? [] : job(clause, role);
  }
  if (!isLasting(clause)) return null;

  const isTenure = clause.isPerfect && clause.when !== null && clause.rest[1]?.isName === true;
  const at =
    after(predicate, EMPLOYER) ??
    (isTenure ? after(predicate, JOINED) : null) ??
    (clause.isPerfect && clause.when ? after(predicate, HAS_WORKED) : null);
  if (at) return employer(clause, at);
  const field = soleItem(after(predicate, FIELD) ?? []);
  if (field && isConcrete(field.head)) {
    const place = after(field.tail, AT);
    return [
      stateOf(clause, 'works in', 'work in', field.head),
      ...(place ? employer(clause, place) : []),
    ];
  }

  const degree = soleItem(after(predicate, DEGREE) ?? []);
  if (degree)
    return [stateOf(clause, 'has a degree in', 'have a degree in', degree.head, degree.tail)];

  const studied = after(predicate, STUDIES);
  if (!studied || studied[0]?.lower === 'for') return null;
  if (studied[0]?.lower === 'at') return employer(clause, studied.slice(1), 'studies at');
  return itemsOf(studied)
    .filter(
      ({ head }) =>
        isConcrete(head) &&
        !hasSense(head[0]!.lower, 'adv') &&
        !/^(?:for|with|in|the)$/.test(head[0]!.lower),
    )
    .flatMap(({ head, tail }) => [
      stateOf(clause, 'studies', 'study', head),
      ...(tail[0]?.lower === 'at' ? employer(clause, tail.slice(1), 'studies at') : []),
    ]);
};
