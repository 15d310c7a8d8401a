import { LIMITS } from '@/lib/core/limits';
import type { Meanings } from './meanings';
import type { Parsed } from '../language/parse';
import { collectSubjects, tellingness, type Subject } from './subjects';
import { areNearDuplicates } from './themes';

/** Only the most mentioned are embedded. */
const MAX_PHRASES = 36;

/** Evidence without a phrase as telling as this is small talk. */
const MIN_TELLINGNESS = 0.08;

/** Unless it is this near to the label. */
const NEAR_LABEL = 0.3;

const PHRASES_PER_LABEL = 3;

const list = new Intl.ListFormat('en-GB');

interface NamedGroup extends Pick<Subject, 'key' | 'label'> {
  /** The group without its small talk. */
  evidence: Parsed[];
  /** Of the label's first phrase, for the whole group. */
  tellingness: number;
}

/** A label for evidence that shares no phrase: the most central of their own, "Rye loaf and croissants". */
export async function nameGroup(
  group: readonly Parsed[],
  company: readonly Parsed[],
  meanings: Meanings,
): Promise<NamedGroup | null> {
  const phrases = collectSubjects(group, company)
    // A code such as P-22 names one thing, and would lend it what is said of the others.
    .filter(({ wholeness, label }) => wholeness > 0 && !/\d/.test(label))
    .sort((one, other) => other.raisedIn.length - one.raisedIn.length)
    .slice(0, MAX_PHRASES);
  await meanings.learn(phrases.map(({ label }) => label));
  const ranked = phrases
    .filter((phrase) => tellingness(phrase, meanings) >= MIN_TELLINGNESS)
    .map((phrase) => ({
      ...phrase,
      score: tellingness({ ...phrase, raisedIn: [...group] }, meanings),
    }))
    .sort((one, other) => other.score - one.score);
  const [first] = ranked;
  if (!first) return null;

  const chosen = [first];
  const labelOf = (parts: Subject[]): string => list.format(parts.map(({ label }) => label));
  for (const phrase of first.raisedIn.length === 1 ? ranked : []) {
    const isNew = chosen.every(
      (other) =>
        !other.raisedIn.some((each) => phrase.raisedIn.includes(each)) &&
        !areNearDuplicates(phrase, other, meanings),
    );
    const fits =
      chosen.length < PHRASES_PER_LABEL && labelOf([...chosen, phrase]).length <= LIMITS.labelChars;
    if (isNew && fits) chosen.push(phrase);
  }
  return {
    key: first.key,
    label: labelOf(chosen),
    evidence: group.filter(
      (each) =>
        ranked.some(({ raisedIn }) => raisedIn.includes(each)) ||
        meanings.likeness(meanings.of(first.label), each.vector) >= NEAR_LABEL,
    ),
    tellingness: first.score,
  };
}
