import { MIN_SUPPORT } from '../../consolidation';
import { areaScale, MIN_FIT } from './file-topics';
import { sensesOf, substanceOf } from '../language/lexicon';
import type { Meanings } from './meanings';
import { tellingness, type Subject } from './subjects';
import {
  addEvidence,
  areNearDuplicates,
  containsWords,
  labelLikeness,
  LONG_CORPUS,
  newTheme,
  sharedMembers,
  type Setting,
  type Theme,
} from './themes';

/** Only the most mentioned are embedded. */
const MAX_CANDIDATES = 400;

const MIN_TELLINGNESS = 0.08;

/** A word that fits an area this well is a subject whenever it comes up again. */
const PLAIN_FIT = 0.33;
const FAIR_FIT = 0.25;

/** What any noun scores, and so earns nothing by recurring. */
const IDLE_TELLINGNESS = 0.05;

/** A longer phrase that makes up this share of a shorter one's uses is what people meant by it. */
const DOMINANT_SHARE = 0.4;

/** Two degrees of likeness between labels, both short of the same meaning. */
const CLOSE = 0.58;
const KINDRED = 0.45;

interface Candidate extends Subject {
  worth: number;
}

/**
 * Adds themes for the phrases that recur and are telling, the worthiest first. One that repeats a
 * theme gives that its evidence instead.
 */
export async function formByPhrase(
  subjects: readonly Subject[],
  themes: Theme[],
  { fresh, corpus, room }: Setting,
  meanings: Meanings,
): Promise<void> {
  const recurring = subjects
    .filter(({ evidence, raisedIn }) => evidence.length >= MIN_SUPPORT && raisedIn.length >= 2)
    .filter(({ evidence }) => evidence.some((each) => fresh.has(each)))
    .sort((one, other) => other.raisedIn.length - one.raisedIn.length)
    .slice(0, MAX_CANDIDATES);
  await meanings.learn(recurring.map(({ label }) => label));
  const size = corpus.filter(({ counts }) => counts.size > 0).length;
  const needed = neededWorth(size);
  const areaFitOf = size > LONG_CORPUS ? await areaScale(meanings) : () => null;
  const isWeak = ({ key, label }: Subject): boolean =>
    !key.includes(' ') && sensesOf(key).length > 0 && (areaFitOf(label) ?? 1) < PLAIN_FIT;
  const candidates = recurring
    .filter((subject) => !isWeak(subject) || standsOut(subject, areaFitOf(subject.label) ?? 0))
    .map((subject) => ({ ...subject, worth: worthOf(subject, meanings) }))
    .filter(({ worth }) => worth >= needed)
    .sort((one, other) => other.worth - one.worth);

  let formed = 0;
  for (const found of candidates) {
    const candidate = completed(found, isWeak(found), recurring, meanings);
    const same = themes.find((theme) =>
      [found, candidate].some((each) => areNearDuplicates(each, theme, meanings)),
    );
    if (same) absorb(same, candidate, found.evidence, subjects);
    if (same || themes.some((theme) => addsLittle(found, theme, meanings))) continue;
    if (formed++ < room) themes.push(newTheme(candidate.key, candidate.label, found.evidence));
  }
}

/** In a long chat, an everyday word is a subject only if people keep returning to it. */
function standsOut({ key, raisedIn }: Subject, areaFit: number): boolean {
  const conversations = new Set(raisedIn.map(({ conversation, at }) => conversation ?? at));
  const isTelling = substanceOf(key) >= 0.5 || areaFit >= FAIR_FIT;
  if (raisedIn.length >= 2 * MIN_SUPPORT) return isTelling || areaFit >= MIN_FIT;
  return isTelling && raisedIn.length >= MIN_SUPPORT && conversations.size > 1;
}

function worthOf(subject: Subject, meanings: Meanings): number {
  const telling = tellingness(subject, meanings);
  return telling < MIN_TELLINGNESS
    ? 0
    : (telling - IDLE_TELLINGNESS) * Math.log2(subject.raisedIn.length);
}

/** The more there is to read, the more phrases recur by chance. */
function neededWorth(corpusSize: number): number {
  return 0.03 + 0.045 * Math.log2(Math.max(1, corpusSize / 10));
}

/** "Homeless shelter" for "shelter", where that is how it is usually said. */
function completed(
  candidate: Candidate,
  isWeak: boolean,
  subjects: readonly Subject[],
  meanings: Meanings,
): Subject {
  const needed =
    candidate.raisedIn.length *
    (isWeak || candidate.wholeness < 0.25 ? DOMINANT_SHARE / 2 : DOMINANT_SHARE);
  const longer = subjects.find(
    (other) =>
      other.key !== candidate.key &&
      containsWords(other.key, candidate.key) &&
      other.raisedIn.length >= needed &&
      other.wholeness > 0.25 &&
      tellingness(other, meanings) >= MIN_TELLINGNESS,
  );
  return longer ?? candidate;
}

/** A theme that was named for a corner of its subject takes the name that people mostly use. */
function absorb(
  theme: Theme,
  subject: Subject,
  evidence: Subject['evidence'],
  subjects: readonly Subject[],
): void {
  addEvidence(theme, evidence);
  const named = subjects.find(({ label }) => label.toLowerCase() === theme.label.toLowerCase());
  const isOutgrown =
    named && named.raisedIn.length < subject.raisedIn.length * subject.wholeness * DOMINANT_SHARE;
  if (!isOutgrown || (theme.known && theme.known.standing !== 'open')) return;
  theme.label = subject.label;
  theme.key = subject.key;
}

/** Whether this theme already holds what mentions it; the closer their labels, the less it must hold. */
function addsLittle(subject: Subject, theme: Theme, meanings: Meanings): boolean {
  const ids = subject.raisedIn.map(({ id }) => id);
  const shared = sharedMembers(theme.members, ids);
  const likeness = labelLikeness(subject, theme, meanings);
  if (likeness >= CLOSE && shared * 2 >= ids.length) return true;
  if (ids.length - shared >= 2) return false;
  const isAlike = likeness >= KINDRED;
  return (isAlike && ids.length < 2 * MIN_SUPPORT) || shared * 3 > theme.members.size;
}
