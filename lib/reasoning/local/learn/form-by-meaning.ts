import { setImmediate } from 'node:timers/promises';

import { MIN_SUPPORT } from '../../consolidation';
import { mean, type Meanings } from './meanings';
import type { Parsed } from '../language/parse';
import { nameGroup } from './name-group';
import { leadingEvidence } from './subjects';
import {
  addEvidence,
  areNearDuplicates,
  LONG_CORPUS,
  newTheme,
  type Setting,
  type Theme,
} from './themes';

/** Each is embedded, and compared with all the others. */
const MAX_LOOSE = 150;

const GIST_CHARS = 400;

interface Loose {
  parsed: Parsed;
  vector: Float32Array;
}

/** Adds themes for evidence that belongs to none and is alike in meaning, though not in words. */
export async function formByMeaning(
  themes: Theme[],
  { fresh, corpus, room, explained }: Setting & { explained: ReadonlySet<string> },
  meanings: Meanings,
): Promise<void> {
  const covered = new Set([...explained, ...themes.flatMap(({ members }) => [...members])]);
  const uncovered = leadingEvidence(corpus)
    .filter((parsed) => !covered.has(parsed.id) && gistOf(parsed))
    .slice(-MAX_LOOSE);
  if (room <= 0 || uncovered.length < MIN_SUPPORT) return;
  await meanings.learn(uncovered.map(gistOf));
  let loose = uncovered.flatMap((parsed) => {
    const vector = meanings.of(gistOf(parsed));
    return vector ? [{ parsed, vector }] : [];
  });

  const support = corpus.length > LONG_CORPUS ? 2 * MIN_SUPPORT : MIN_SUPPORT;
  const limit = themes.length + room;
  for (const seed of loose.filter(({ parsed }) => fresh.has(parsed))) {
    if (themes.length >= limit || !loose.includes(seed)) continue;
    await setImmediate();
    const group = gather(seed, loose, neededLikeness(corpus.length), meanings);
    if (group.length < support) continue;
    const named = await nameGroup(
      group.map(({ parsed }) => parsed),
      corpus,
      meanings,
    );
    loose = loose.filter((each) => !group.includes(each));
    if (!named || named.evidence.length < support) continue;
    if (named.tellingness < neededTellingness(corpus.length)) continue;

    await meanings.learn([named.label]);
    const same = themes.find((theme) => areNearDuplicates(named, theme, meanings));
    if (same) addEvidence(same, named.evidence);
    else themes.push(newTheme(named.key, named.label, named.evidence));
  }
}

/** The more there is to read, the more of it is alike by chance. */
function neededLikeness(corpusSize: number): number {
  return 0.2 + 0.055 * Math.log2(corpusSize / MIN_SUPPORT);
}

function neededTellingness(corpusSize: number): number {
  return 0.08 + 0.04 * Math.log2(corpusSize / MIN_SUPPORT);
}

/** The sentences that name something. A stored vector would not do: it also holds who spoke. */
function gistOf({ sentences }: Parsed): string {
  const naming = sentences.filter(
    ({ mentions, isAside }) => !isAside && (mentions.length > 0 || sentences.length === 1),
  );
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
