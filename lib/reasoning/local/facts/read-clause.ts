import { timeOf } from './time/clause-time';
import type { Piece } from './grammar/clauses';
import { withSubject } from './dropped-subject';
import { trimmed } from './grammar/fillers';
import { around, implied, lowerOf, phrase, without } from './grammar/phrases';
import { ownerOf, referentOf } from './referents';
import { breakUps } from './rules/break-ups';
import { withBrokenDiet } from './rules/diet-breaks';
import { endings } from './rules/endings';
import { events } from './rules/events';
import { habits } from './rules/habits';
import { health } from './rules/health';
import { household } from './rules/household';
import { identity } from './rules/identity';
import { places } from './rules/places';
import { plans } from './rules/plans';
import { ownedProperty } from './rules/properties';
import { purchases } from './rules/purchases';
import { settings } from './rules/settings';
import { stowed } from './rules/spots';
import { tastes } from './rules/tastes';
import { whereabouts } from './rules/whereabouts';
import { work } from './rules/work';
import { world } from './rules/world';
import { isWorthKnowing } from './rules/worth';
import type { Clause, Finding, Referent, Rule, Scene } from './scene';
import { subjectEnd } from './grammar/subject-end';
import { findTime } from './time/time-phrases';
import type { Word } from './grammar/tokens';
import { readVerbs } from './grammar/verb-group';

/** The first rule that knows a clause decides, so the narrow ones come first. */
const OF_PEOPLE: Rule[] = [
  breakUps,
  endings,
  places,
  work,
  health,
  household,
  identity,
  tastes,
  habits,
  purchases,
  plans,
];

const RULES: Record<Referent['kind'], Rule[]> = {
  author: [stowed, ...OF_PEOPLE, events],
  kin: [...OF_PEOPLE, events, world],
  named: [settings, ...OF_PEOPLE, events, world],
  thing: [
    settings,
    (clause) => (isWorthKnowing(clause.who) ? null : []),
    whereabouts,
    events,
    world,
  ],
};

const ALSO = phrase('(?:too|as well|on the side|part[- ]time)$|when|whenever|while|during');
const HEDGED = phrase(
  'probably|possibly|basically|practically|literally|almost(?! \\d)|kind of(?<!favou?rite kind of)|sort of',
);
const JOINT_SUBJECT = phrase('^me and|and i$');

function apply(clause: Clause): Finding[] {
  for (const rule of RULES[clause.who.kind]) {
    const findings = rule(clause);
    if (findings) return findings.flatMap((each) => withBrokenDiet(each, clause));
  }
  return [];
}

interface Reading {
  findings: Finding[];
  /** For a clause that goes on from this one. */
  subject: Word[];
}

/** The facts of one clause. */
export function readClause(
  piece: Piece,
  inherited: Word[],
  scene: Scene,
  context: string,
): Reading {
  const [before, time = [], later = []] = findTime(piece.words) ?? [];
  const opensWithTime = before?.length === 0 && !/^(?:is|was|are)$/.test(later[0]?.lower ?? '');
  const own = opensWithTime ? trimmed(later) : piece.words;
  const isCarriedOn = piece.continues && inherited.length > 0 && own[0]?.lower !== 'been';
  const words = isCarriedOn ? [...inherited, ...own] : withSubject(own);
  const end = isCarriedOn ? inherited.length : subjectEnd(words);
  if (end < 0)
    return { findings: [], subject: /^(?:my|our)$/.test(words[0]?.lower ?? '') ? words : [] };

  const subject = words.slice(0, end);
  const verbs = readVerbs(words.slice(end));
  const isHedged = around(words, HEDGED) !== null && !lowerOf(subject).includes('favo');
  if (!verbs || isHedged) return { findings: [], subject };

  const { when, rest } = timeOf(verbs, opensWithTime ? time : [], scene);
  const base = {
    ...verbs,
    context,
    rest,
    when,
    scene,
    predicate: [...implied(verbs.key), ...rest],
  };

  const found = referentOf(subject, scene);
  // A name with a plural verb is the end of a list, or a breed.
  if (found?.kind === 'named' && /^(?:are|were)$/.test(words[end]!.lower))
    return { findings: [], subject };
  const who =
    found?.kind === 'author' ? { ...found, words: without(subject, JOINT_SUBJECT) } : found;
  const [owner, owned] = ownerOf(subject, scene) ?? [];
  const property = owner && owned ? ownedProperty({ ...base, who: owner }, owned) : null;
  const clause = property ?? (who && { ...base, who });
  // In the author's own clause, "her house" is the house of someone who is not named in it.
  const isOpaque =
    /^(?:i|we)$/.test(lowerOf(subject)) && /^(?:\S+ )?(?:his|her) /.test(lowerOf(rest));
  const findings =
    clause === null || isOpaque ? [] : Array.isArray(clause) ? clause : apply(clause);
  if (who?.kind === 'named') scene.cast.push(who);

  const isAddition =
    verbs.adverbs.some((each) => /^(?:also|sometimes|often)$/.test(each)) ||
    around(rest, ALSO) !== null;
  const isUnsure = isAddition || who?.kin?.isDefinite === false;
  return {
    findings: isUnsure ? findings.map((each) => ({ ...each, oneValued: false })) : findings,
    subject,
  };
}
