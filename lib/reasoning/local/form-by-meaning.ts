import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '@/lib/core/limits';
import { centroid } from '@/lib/core/vectors';
import { MIN_SUPPORT } from '../reasoner';
import { mean, type Meanings } from './meanings';
import type { Parsed } from './parse';
import { collectSubjects, tellingness, type Subject } from './subjects';
import { addEvidence, areNearDuplicates, newTheme, type Theme } from './themes';

/** Each is embedded, and compared with all the others. */
const MAX_LOOSE = 150;

const GIST_CHARS = 400;

/** Evidence without a phrase as telling as this is small talk. */
const MIN_TELLINGNESS = 0.12;

const PHRASES_PER_EVIDENCE = 12;

interface Loose {
  parsed: Parsed;
  vector: Float32Array;
}

/** Adds themes for evidence that belongs to none and is alike in meaning, though not in words. */
export async function formByMeaning(
  subjects: readonly Subject[],
  themes: Theme[],
  { fresh, corpusSize, room }: { fresh: ReadonlySet<Parsed>; corpusSize: number; room: number },
  meanings: Meanings,
): Promise<void> {
  const covered = new Set(themes.flatMap(({ members }) => [...members]));
  const uncovered = [...new Set(subjects.flatMap(({ raisedIn }) => raisedIn))]
    .filter(({ id }) => !covered.has(id))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .slice(-MAX_LOOSE);
  if (room <= 0 || uncovered.length < MIN_SUPPORT) return;
  await meanings.learn(uncovered.map(gistOf));
  let loose = uncovered.flatMap((parsed) => {
    const vector = meanings.of(gistOf(parsed));
    return vector ? [{ parsed, vector }] : [];
  });

  const limit = themes.length + room;
  for (const seed of loose.filter(({ parsed }) => fresh.has(parsed))) {
    if (themes.length >= limit || !loose.includes(seed)) continue;
    await setImmediate();
    const group = gather(seed, loose, neededLikeness(corpusSize), meanings);
    if (group.length < MIN_SUPPORT) continue;
    const named = await nameGroup(
      group.map(({ parsed }) => parsed),
      meanings,
    );
    if (!named || named.evidence.length < MIN_SUPPORT) continue;
    await meanings.learn([named.label]);
    const same = themes.find((theme) => areNearDuplicates(named, theme, meanings));
    if (same) addEvidence(same, named.evidence);
    else themes.push(newTheme(named.key, named.label, named.evidence));
    loose = loose.filter((each) => !group.includes(each));
  }
}

/** The more there is to read, the more of it is alike by chance. */
function neededLikeness(corpusSize: number): number {
  return 0.24 + 0.04 * Math.log2(corpusSize / MIN_SUPPORT);
}

/** The sentences that name something. A stored vector would not do: it also holds who spoke. */
function gistOf({ sentences }: Parsed): string {
  const naming = sentences.filter(({ mentions, isAside }) => mentions.length > 0 && !isAside);
  return naming
    .map(({ text }) => text)
    .join(' ')
    .slice(0, GIST_CHARS);
}

/** The seed and those nearest to it, each as alike to the rest as is needed. */
function gather(seed: Loose, loose: readonly Loose[], needed: number, meanings: Meanings): Loose[] {
  const nearest = loose
    .filter((each) => each !== seed)
    .map((each) => ({ each, likeness: meanings.likeness(seed.vector, each.vector) }))
    .sort((one, other) => other.likeness - one.likeness);
  const group = [seed];
  for (const { each } of nearest) {
    const likeness = mean(group.map(({ vector }) => meanings.likeness(vector, each.vector)));
    if (likeness >= needed) group.push(each);
  }
  return group;
}

/** A label from the phrases that are most central to a group, and the evidence that is not small talk. */
export async function nameGroup(
  group: readonly Parsed[],
  meanings: Meanings,
): Promise<Pick<Subject, 'key' | 'label' | 'evidence'> | null> {
  const phrases = collectSubjects(group)
    .filter(({ wholeness }) => wholeness > 0)
    .sort((one, other) => other.raisedIn.length - one.raisedIn.length)
    .slice(0, PHRASES_PER_EVIDENCE * MIN_SUPPORT);
  await meanings.learn(phrases.map(({ label }) => label));
  const telling = phrases.filter((phrase) => tellingness(phrase, meanings) >= MIN_TELLINGNESS);
  const centre = centroid(group.flatMap(({ vector }) => (vector ? [vector] : [])));
  const centrality = ({ label, raisedIn }: Subject): number =>
    meanings.likeness(meanings.of(label), centre) -
    0.3 * meanings.vagueness(label) +
    0.02 * raisedIn.length;
  const [first, ...rest] = telling.sort((one, other) => centrality(other) - centrality(one));
  if (!first) return null;
  const second = rest.find(
    (other) =>
      first.raisedIn.length === 1 &&
      !other.raisedIn.some((each) => first.raisedIn.includes(each)) &&
      !areNearDuplicates(first, other, meanings) &&
      `${first.label} and ${other.label}`.length <= LIMITS.labelChars,
  );
  return {
    key: first.key,
    label: second ? `${first.label} and ${second.label}` : first.label,
    evidence: group.filter((each) => telling.some(({ raisedIn }) => raisedIn.includes(each))),
  };
}
