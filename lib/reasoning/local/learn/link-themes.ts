import { setImmediate } from 'node:timers/promises';
import { MIN_SUPPORT, type RelationProposal } from '../../consolidation';
import type { Meanings } from './meanings';
import type { Parsed } from '../language/parse';
import { findStated, pairOf, type Typed } from './stated-links';
import { containsWords, labelLikeness, overlapOf, sharedMembers, type Theme } from './themes';
import { ancestorsOf, synsetsOf } from '../language/wordnet';

const LINKS_PER_THEME = 3;

/** Labels this alike are linked even if no evidence mentions both. */
const KINDRED = 0.42;

/** Labels less alike than this are not in the senses that WordNet relates. */
const RELATED = 0.4;

const MIN_STRENGTH = 0.25;

/** Themes are linked when this share of their evidence is said in one breath. */
const SAID_TOGETHER = 0.5;

/** For each theme with new evidence, its few strongest links to any other. */
export async function linkThemes(
  themes: readonly Theme[],
  corpus: readonly Parsed[],
  meanings: Meanings,
): Promise<RelationProposal[]> {
  const stated = findStated(themes, corpus);
  const links: RelationProposal[] = [];
  for (const one of themes.filter(({ added }) => added.length > 0)) {
    const around = aroundOf(one, corpus);
    const found = themes.flatMap((other) =>
      other === one
        ? []
        : (relate(one, other, stated, meanings) ?? byCompany(one, around, other) ?? []),
    );
    links.push(...found.sort((a, b) => b.strength - a.strength).slice(0, LINKS_PER_THEME));
    await setImmediate();
  }
  return links;
}

function relate(
  one: Theme,
  other: Theme,
  stated: Map<string, Typed>,
  meanings: Meanings,
): RelationProposal | null {
  const shared = sharedMembers(one.members, other.members);
  const overlap = overlapOf(one, other);
  const likeness = labelLikeness(one, other, meanings);
  const known = likeness >= RELATED ? (byLexicon(one, other) ?? byLexicon(other, one)) : undefined;
  const typed = byName(one, other) ?? byName(other, one) ?? stated.get(pairOf(one, other)) ?? known;
  const strength = Math.min(
    1,
    overlap + 0.6 * likeness + (typed ? 0.2 : 0) + (likeness ? 0 : 0.15),
  );
  if (typed) return { ...typed, strength };
  // The less alike two labels are, the more evidence they must share. Without vectors, that is all there is.
  const isKindred = likeness >= KINDRED - 0.07 * Math.min(shared, 2) || (shared >= 2 && !likeness);
  if (strength < MIN_STRENGTH || !(isKindred || (shared >= MIN_SUPPORT && overlap >= MIN_STRENGTH)))
    return null;
  const within = byContainment(one, other, shared) ?? byContainment(other, one, shared);
  if (within) return { ...within, strength };
  const reason = shared >= 2 ? `${shared} memories bear on both.` : 'They are close in meaning.';
  return { source: one.id, target: other.id, type: 'correlates', strength, reason };
}

/** The ids of a theme's evidence, and of the messages just before and after. */
function aroundOf({ members }: Theme, corpus: readonly Parsed[]): Set<string> {
  const around = corpus.filter(
    ({ id, conversation }, i) =>
      members.has(id) ||
      [corpus[i - 1], corpus[i + 1]].some(
        (next) => next?.conversation && next.conversation === conversation && members.has(next.id),
      ),
  );
  return new Set(around.map(({ id }) => id));
}

/** The weakest kind of link: two themes keep coming up side by side. */
function byCompany(one: Theme, around: Set<string>, other: Theme): RelationProposal | null {
  const times = sharedMembers(around, other.members);
  const share = times / Math.sqrt(one.members.size * other.members.size);
  if (times < MIN_SUPPORT || share < SAID_TOGETHER) return null;
  const reason = `They come up together ${times} times.`;
  return { source: one.id, target: other.id, type: 'correlates', strength: MIN_STRENGTH, reason };
}

/** "Oil painting" is a kind of painting; painting is the context of a "painting class". */
function byName(longer: Theme, shorter: Theme): Typed | undefined {
  if (!containsWords(longer.key, shorter.key)) return undefined;
  const reason = 'The name of one holds the name of the other.';
  return longer.key.endsWith(` ${shorter.key}`)
    ? { source: longer.id, target: shorter.id, type: 'specializes', reason }
    : { source: shorter.id, target: longer.id, type: 'context_of', reason };
}

/** "Instruments" generalises "piano". */
function byLexicon(broad: Theme, narrow: Theme): Typed | undefined {
  const ancestors = synsetsOf(narrow.key).slice(0, 2).flatMap(ancestorsOf);
  if (!ancestors.some(({ words }) => words.includes(broad.key))) return undefined;
  const reason = 'One is a kind of the other.';
  return { source: broad.id, target: narrow.id, type: 'generalizes', reason };
}

/** A theme that mostly comes up along with a much larger one has that as its context. */
function byContainment(large: Theme, small: Theme, shared: number): Typed | undefined {
  const { size } = small.members;
  if (shared < MIN_SUPPORT || shared < 0.6 * size || large.members.size < 2 * size)
    return undefined;
  const reason = `${shared} of the ${size} memories about one also bear on the other.`;
  return { source: large.id, target: small.id, type: 'context_of', reason };
}
