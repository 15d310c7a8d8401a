import type { Clause, Finding, Rule } from '../scene';
import { after, around, implied, lowerOf, phrase, type Word } from '../tokens';
import { bare, isConcrete, isNameLike, itemsOf, mainPart, soleItem } from '../values';
import { hasSense, oneOf } from '../vocabulary';
import { asName, isLasting, stateOf } from '../wording';
import { places } from './places';

/** Only these replace a job. "I'm a runner" and "I'm a mother" name persons too. */
const OCCUPATION = oneOf(`\\w+(?:ologist|ician|iatrist|therapist) engineer developer dev programmer
  designer architect analyst scientist researcher manager director consultant accountant auditor
  lawyer solicitor barrister attorney paralegal judge teacher lecturer professor tutor instructor
  nurse doctor surgeon dentist vet veterinarian pharmacist paramedic midwife physio gp counsell?or
  carpenter plumber mechanic welder builder contractor roofer farmer chef barista waiter waitress
  bartender butcher florist hairdresser barber tailor pilot firefighter officer soldier librarian
  journalist editor translator interpreter illustrator copywriter animator producer recruiter
  cashier clerk receptionist secretary administrator admin assistant coordinator specialist
  economist chemist physicist banker broker realtor agent salesperson rep marketer founder ceo cto
  cfo lead intern apprentice student worker operator inspector surveyor planner caregiver carer
  driver freelancer entrepreneur principal supervisor executive sre pm`);

const NO_EMPLOYER = oneOf(`home night nights weekends myself free fun hours it the_moment
  (?:a_)?living my_own_pace .*(?:days|hours|years|months)`);

const WORKS = '(?:work|working|be employed|be interning)(?: (?:full|part)[- ]time| remotely)?';
const ROLE = phrase(
  `^(?:${WORKS}|(?:got|was|be) (?:hired|promoted)|(?:got|started|landed) a (?:new )?job) (?:as|to(?! \\S+ (?:the|a|my)))`,
);
const EMPLOYER = phrase(`^${WORKS} (?:at|for|by)`);
const HAS_WORKED = phrase('^worked (?:at|for)');
const HIRED = phrase(
  '^(?:(?:started|got|landed|took|accepted|have) (?:a|my) (?:new )?(?:job|position|role) (?:at|with)|started at|got hired (?:at|by))',
);
const FIELD = phrase(`^${WORKS} in`);
const STUDIES = phrase(
  `^(?:study|studying|majoring in|major in|(?:doing|getting|pursuing) (?:an?|my) (?:phd|master'?s|degree|bachelor'?s|msc|ma|mba)(?: degree)? in)`,
);
const AT = phrase('^(?:at|for|with)');
const AS = phrase('^as');
const LIVING = phrase('(?:living|based) in|from');

export function isOccupation(words: readonly Word[]): boolean {
  return OCCUPATION.test(words.at(-1)?.lower ?? '');
}

/** "Acme" and "the city council" are employers. Only a name surely replaces another. */
function employer(clause: Clause, words: readonly Word[], attribute = 'works at'): Finding[] {
  const item = soleItem(words);
  if (!item || NO_EMPLOYER.test(lowerOf(item.head))) return [];
  const isBare = bare(item.head).length === item.head.length;
  const isName = item.head.some(({ isName: is }) => is) || (isBare && item.head.some(isNameLike));
  if (!isName && !isConcrete(item.head)) return [];
  const head = isName && isBare ? asName(item.head) : item.head;
  const role = after(item.tail, AS);
  const tail = /^in /.test(lowerOf(item.tail)) ? item.tail : [];
  const finding = stateOf(
    clause,
    attribute,
    attribute === 'works at' ? 'work at' : 'study at',
    head,
    tail,
  );
  // "I work at a hospital" may describe the employer that is known by name.
  const isDescription =
    !isName && /^an?$/.test(head[0]!.lower) && !clause.when && !clause.adverbs.includes('now');
  const named = clause.scene.beliefs
    .about(clause.who.subject)
    .filter((each) => each.attribute === attribute && /^\p{Lu}/u.test(each.value));
  const unsure =
    isDescription && named.length > 0
      ? { oneValued: false, contradicts: named.flatMap(({ id }) => id ?? []) }
      : {};
  return [{ ...finding, ...unsure }, ...(role && !clause.hasEnded ? job(clause, role) : [])];
}

/** "a nurse at Mercy", "a retired teacher living in Cornwall". */
export function job(clause: Clause, words: readonly Word[]): Finding[] {
  const [own = [...words], , home] = around(mainPart(words), LIVING) ?? [];
  const jobs = itemsOf(own).filter(({ head }) => isOccupation(head) || isConcrete(head));
  const findings = jobs.flatMap(({ head, tail }) => {
    const hasArticle = bare(head).length < head.length;
    const titled = hasArticle
      ? head
      : [...implied(/^[aeiou]/.test(head[0]!.lower) ? 'an' : 'a'), ...head];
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
  const hired = after(predicate, HIRED);
  if (hired) return employer(clause, hired);
  const role = after(predicate, ROLE);
  if (role && (clause.tense === 'past' || isLasting(clause))) {
    const isPurpose =
      predicate.at(-role.length - 1)?.lower === 'to' && !lowerOf(predicate).includes('promoted');
    return isPurpose ? [] : job(clause, role);
  }
  if (!isLasting(clause)) return null;

  const at =
    after(predicate, EMPLOYER) ??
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

  const studied = after(predicate, STUDIES);
  if (!studied) return null;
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
