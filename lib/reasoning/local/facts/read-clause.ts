import { trimmed, type Piece } from './clauses';
import { findTime, takeTime } from './dates';
import { ownerOf, referentOf } from './referents';
import { endings } from './rules/endings';
import { events, plans } from './rules/events';
import { habits } from './rules/habits';
import { health } from './rules/health';
import { household } from './rules/household';
import { identity } from './rules/identity';
import { places } from './rules/places';
import { ownedProperty, settings } from './rules/properties';
import { tastes } from './rules/tastes';
import { stowed, whereabouts } from './rules/whereabouts';
import { work } from './rules/work';
import { isWorthKnowing, world } from './rules/world';
import type { Clause, Finding, Referent, Rule, Scene } from './scene';
import { subjectEnd } from './subject-end';
import { after, around, implied, lowerOf, phrase, without, type Word } from './tokens';
import { ADVERBS, readVerbs } from './verb-group';
import { anyOf, verbOf } from './vocabulary';

/** The first rule that knows a clause decides, so the narrow ones come first. */
const OF_PEOPLE: Rule[] = [
  endings,
  places,
  work,
  health,
  household,
  identity,
  tastes,
  habits,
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

const DROPPED_I = phrase(
  `^(?:can not stand|been \\w+ing|used to|no longer|live in|work (?:at|as)|hate|am)`,
);
const DROPPED_I_AM = phrase(
  `^(?:${anyOf(`allergic_to based_in living_in working_(?:at|as|on) originally_from trying_to learning
  training_for moving_to flying_to planning_to`)})`,
);
const AS_A = phrase('^(?:as|being)(?= an? )');
const DROPPED_MY = phrase('^favou?rite');
const ALSO = phrase('(?:too|as well|on the side|part[- ]time)$|when|whenever|while|during');
const HEDGED = phrase(
  'probably|possibly|basically|practically|literally|almost(?! \\d)|kind of(?<!favou?rite kind of)|sort of',
);
const JOINT_SUBJECT = phrase('^me and|and i$');

/** Puts back the "I" that people leave out in a chat. */
function withSubject(words: Word[]): Word[] {
  const role = after(words, AS_A);
  if (role) return [...implied('I am'), ...role];
  if (after(words, DROPPED_MY)) return [...implied('my'), ...words];
  if (after(words, DROPPED_I_AM) && subjectEnd(words) < 0) return [...implied('I am'), ...words];
  const [first, second] = without(words, ADVERBS);
  if (!first) return words;
  const plain = words.map((word) =>
    word === first ? { ...word, isName: false, text: word.lower } : word,
  );
  if (first.lower === 'been') return [...implied('I have'), ...plain];
  const isPast =
    verbOf(first.lower)?.form === 'past' &&
    second !== undefined &&
    !/^(?:was|were|did)$/.test(first.lower);
  const isNamesake = first.isName && subjectEnd(words) > 0;
  const isDropped =
    (isPast &&
      !isNamesake &&
      (subjectEnd(words) < 0 ||
        /^(?:DET|ADP|PRON|PART)$/.test(second.pos) ||
        /ing$/.test(second.lower))) ||
    after(without(words, ADVERBS), DROPPED_I) !== null;
  return isDropped ? [...implied('I'), ...plain] : words;
}

function apply(clause: Clause): Finding[] {
  for (const rule of RULES[clause.who.kind]) {
    const findings = rule(clause);
    if (findings) return findings;
  }
  return [];
}

export interface Reading {
  findings: Finding[];
  /** For a clause that goes on from this one. */
  subject: Word[];
}

/** The facts of one clause. */
export function readClause(
  piece: Piece,
  inherited: Word[],
  scene: Scene,
  isChange: boolean,
): Reading {
  const [before, time = [], later = []] = findTime(piece.words) ?? [];
  const opensWithTime = before?.length === 0 && !/^(?:is|was|are)$/.test(later[0]?.lower ?? '');
  const own = opensWithTime ? trimmed(later) : piece.words;
  const isCarriedOn = piece.continues && inherited.length > 0;
  const words = isCarriedOn ? [...inherited, ...own] : withSubject(own);
  const end = isCarriedOn ? inherited.length : subjectEnd(words);
  if (end < 0)
    return { findings: [], subject: /^(?:my|our)$/.test(words[0]?.lower ?? '') ? words : [] };

  const subject = words.slice(0, end);
  const verbs = readVerbs(words.slice(end));
  const isHedged = around(words, HEDGED) !== null && !lowerOf(subject).includes('favo');
  if (!verbs || isHedged) return { findings: [], subject };

  const isBack =
    (verbs.tense === 'past' || verbs.hasBegun || verbs.hasEnded || verbs.isPerfect) &&
    !/(?:moved|scheduled|postponed|pushed|changed|extended)(?: back)?(?: from .+)? to /.test(
      lowerOf(words),
    );
  const timed = opensWithTime ? [...verbs.rest, ...time] : verbs.rest;
  const { when, rest: untimed } = takeTime(
    timed,
    scene.message.at,
    isBack ? 'back' : 'ahead',
    verbs.isPerfect,
  );
  const rest = without(trimmed(untimed).length === 0 ? [] : untimed, phrase('(?:,|now|again)$'));
  const adverbs = isChange ? [...verbs.adverbs, 'now'] : verbs.adverbs;
  const base = {
    ...verbs,
    adverbs,
    rest,
    when,
    scene,
    predicate: [...implied(verbs.key), ...rest],
  };

  const found = referentOf(subject, scene);
  const who =
    found?.kind === 'author' ? { ...found, words: without(subject, JOINT_SUBJECT) } : found;
  const [owner, owned] = ownerOf(subject, scene) ?? [];
  const property = owner && owned ? ownedProperty({ ...base, who: owner }, owner, owned) : null;
  const clause = property ?? (who && { ...base, who });
  const findings = clause === null ? [] : Array.isArray(clause) ? clause : apply(clause);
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
