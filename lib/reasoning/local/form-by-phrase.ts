import { MIN_SUPPORT } from '../reasoner';
import type { Meanings } from './meanings';
import type { Parsed } from './parse';
import { tellingness, type Subject } from './subjects';
import {
  addEvidence,
  areNearDuplicates,
  containsWords,
  labelLikeness,
  newTheme,
  sharedMembers,
  type Theme,
} from './themes';

/** Only the most mentioned are embedded. */
const MAX_CANDIDATES = 400;

const MIN_TELLINGNESS = 0.08;

/** A longer phrase that makes up this share of a shorter one's uses is what people meant by it. */
const DOMINANT_SHARE = 0.4;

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
  { fresh, corpusSize, room }: { fresh: ReadonlySet<Parsed>; corpusSize: number; room: number },
  meanings: Meanings,
): Promise<void> {
  const recurring = subjects
    .filter(({ evidence, raisedIn }) => evidence.length >= MIN_SUPPORT && raisedIn.length >= 2)
    .filter(({ evidence }) => evidence.some((each) => fresh.has(each)))
    .sort((one, other) => other.raisedIn.length - one.raisedIn.length)
    .slice(0, MAX_CANDIDATES);
  await meanings.learn(recurring.map(({ label }) => label));
  const candidates = recurring
    .map((subject) => ({ ...subject, worth: worthOf(subject, meanings) }))
    .filter(({ worth }) => worth >= neededWorth(corpusSize))
    .sort((one, other) => other.worth - one.worth);

  let formed = 0;
  for (const found of candidates) {
    const candidate = completed(found, recurring, meanings);
    const same = themes.find((theme) =>
      [found, candidate].some((each) => repeats(each, theme, meanings)),
    );
    if (same) addEvidence(same, found.evidence);
    if (same || !candidate.wholeness || themes.some((theme) => addsLittle(found, theme, meanings)))
      continue;
    if (formed++ < room) themes.push(newTheme(candidate.key, candidate.label, found.evidence));
  }
}

function worthOf(subject: Subject, meanings: Meanings): number {
  const telling = tellingness(subject, meanings);
  return telling < MIN_TELLINGNESS ? 0 : telling * Math.log2(subject.raisedIn.length);
}

/** The more there is to read, the more phrases recur by chance. */
function neededWorth(corpusSize: number): number {
  return 0.08 + 0.05 * Math.log2(Math.max(1, corpusSize / 10));
}

/** "Homeless shelter" for "shelter", where that is how it is usually said. */
function completed(
  candidate: Candidate,
  subjects: readonly Subject[],
  meanings: Meanings,
): Subject {
  const needed =
    candidate.raisedIn.length * (candidate.wholeness < 0.25 ? DOMINANT_SHARE / 2 : DOMINANT_SHARE);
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

function repeats(subject: Subject, theme: Theme, meanings: Meanings): boolean {
  return areNearDuplicates(subject, theme, meanings);
}

/** Whether nearly all that mentions it already belongs to this theme. */
function addsLittle(subject: Subject, theme: Theme, meanings: Meanings): boolean {
  const ids = subject.raisedIn.map(({ id }) => id);
  const shared = sharedMembers(theme.members, ids);
  if (ids.length - shared >= 2) return false;
  const isAlike = labelLikeness(subject, theme, meanings) >= KINDRED;
  return isAlike || ids.length < 2 * MIN_SUPPORT || shared * 2 > theme.members.size;
}
