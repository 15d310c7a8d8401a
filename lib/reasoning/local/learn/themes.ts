import type { KnownConcept } from '../../consolidation';
import type { Meanings } from './meanings';
import type { Parsed } from '../language/parse';

/** A concept while a batch is being reasoned about: a known one, or one that may be proposed. */
export interface Theme {
  id: string;
  key: string;
  label: string;
  known?: KnownConcept;
  /** The ids of all its sources, known and new. */
  members: Set<string>;
  added: Parsed[];
}

/** What new themes are formed from. */
export interface Setting {
  fresh: ReadonlySet<Parsed>;
  /** Earlier and fresh evidence together. */
  corpus: readonly Parsed[];
  /** How many may be formed. */
  room: number;
}

/** Among more messages than this, words and meanings often recur by chance. */
export const LONG_CORPUS = 60;

const SAME_MEANING = 0.7;
const SAME_WITH_SHARED_WORD = 0.62;

/** A piece of evidence this near to a label bears on it, whatever its words. */
export const BEARS_ON = 0.45;

export function themeOfKnown(known: KnownConcept): Theme {
  return {
    id: known.id,
    key: known.theme,
    label: known.label,
    known,
    members: new Set(known.sources),
    added: [],
  };
}

export function newTheme(key: string, label: string, evidence: readonly Parsed[]): Theme {
  const theme: Theme = { id: `new:${key}`, key, label, members: new Set(), added: [] };
  addEvidence(theme, evidence);
  return theme;
}

export function addEvidence(theme: Theme, evidence: readonly Parsed[]): void {
  for (const each of evidence) {
    if (!theme.members.has(each.id)) theme.added.push(each);
    theme.members.add(each.id);
  }
}

export function containsWords(longer: string, shorter: string): boolean {
  return ` ${longer} `.includes(` ${shorter} `);
}

type Named = Pick<Theme, 'key' | 'label'>;

export function labelLikeness(one: Named, other: Named, meanings: Meanings): number {
  return meanings.likeness(meanings.of(one.label), meanings.of(other.label));
}

/** Whether a reader would take two labels for one thing. */
export function areNearDuplicates(one: Named, other: Named, meanings: Meanings): boolean {
  if (rootOf(one.key) === rootOf(other.key)) return true;
  const isNested = containsWords(one.key, other.key) || containsWords(other.key, one.key);
  if (!meanings.of(one.label)) return isNested;
  const sharesWord = one.key.split(' ').some((word) => containsWords(other.key, word));
  return labelLikeness(one, other, meanings) >= (sharesWord ? SAME_WITH_SHARED_WORD : SAME_MEANING);
}

/** Equal for "hike" and "hiking", or "road trip" and "roadtrip". */
function rootOf(key: string): string {
  return key.replace(/[ -]/g, '').replace(/(?<=...)(?:(.)\1?ing|(.)e?)s?$/, '$1$2');
}

/** From 0 to 1: the evidence that two themes share, over the geometric mean of their sizes. */
export function overlapOf(one: Theme, other: Theme): number {
  return (
    sharedMembers(one.members, other.members) /
    Math.sqrt(one.members.size * other.members.size || 1)
  );
}

export function sharedMembers(one: ReadonlySet<string>, other: Iterable<string>): number {
  return [...other].filter((id) => one.has(id)).length;
}
