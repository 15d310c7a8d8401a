import { LIMITS } from '@/lib/core/limits';
import { isBare, sensesOf, substanceOf, zipfOf } from '../language/lexicon';
import { mean, type Meanings } from './meanings';
import type { Parsed } from '../language/parse';

/** A text this long mentions much in passing, so one mention does not make it about something. */
const LONG_CHARS = 700;

const NAME_LIKENESS = 0.45;

/** A noun phrase, with the evidence that mentions it. */
export interface Subject {
  key: string;
  label: string;
  evidence: Parsed[];
  /** Those in which a person brought it up, as against an assistant, a tool or a caption. */
  raisedIn: Parsed[];
  /** The share of its mentions in which it is not a piece of a longer phrase. */
  wholeness: number;
}

export function isFromPerson({ role }: Pick<Parsed, 'role'>): boolean {
  return role !== 'assistant' && role !== 'tool';
}

/** What people say sets the subjects, unless only the agent and its tools speak. */
export function leadingEvidence(corpus: readonly Parsed[]): readonly Parsed[] {
  return corpus.some(isFromPerson) ? corpus.filter(isFromPerson) : corpus;
}

/** Every phrase in the evidence but for the names of those who speak in `company`. */
export function collectSubjects(
  corpus: readonly Parsed[],
  company: readonly Parsed[] = corpus,
): Subject[] {
  const isSpeaker = speakerTest(company);
  const leading = new Set(leadingEvidence(corpus));
  const found = new Map<
    string,
    { evidence: Set<Parsed>; raisedIn: Set<Parsed>; forms: string[]; whole: number }
  >();
  for (const parsed of corpus) {
    const leads = leading.has(parsed);
    for (const { mentions, isAside } of parsed.sentences) {
      for (const { key, text, start, isWhole } of mentions) {
        if (!leads && parsed.text.length > LONG_CHARS && parsed.counts.get(key) === 1) continue;
        const uses = found.get(key) ?? {
          evidence: new Set(),
          raisedIn: new Set(),
          forms: [],
          whole: 0,
        };
        found.set(key, uses);
        uses.evidence.add(parsed);
        if (!leads || isAside) continue;
        uses.raisedIn.add(parsed);
        if (start > 0) uses.forms.unshift(text);
        else uses.forms.push(text.replace(/^\p{Lu}\p{Ll}+\b/u, uncapitalised));
        uses.whole += Number(isWhole);
      }
    }
  }
  return [...found]
    .filter(([key, { forms }]) => forms.length > 0 && !key.split(' ').some(isSpeaker))
    .map(([key, { evidence, raisedIn, forms, whole }]) => ({
      key,
      label: commonest(forms),
      evidence: [...evidence],
      raisedIn: [...raisedIn],
      wholeness: whole / forms.length,
    }))
    .filter(({ label }) => label.length <= LIMITS.labelChars);
}

/** At the start of a sentence, only the dictionary can tell a word from a name. */
function uncapitalised(word: string): string {
  const lower = word.toLowerCase();
  return sensesOf(lower.replace(/s$/, '')).length + sensesOf(lower).length > 0 ? lower : word;
}

/** A name is also known by its first letters, as Sam is for Samantha. */
function speakerTest(corpus: readonly Parsed[]): (word: string) => boolean {
  const names = new Set(corpus.flatMap(({ speaker }) => speaker?.toLowerCase().split(/\s+/) ?? []));
  const short = new Set([...names].flatMap((name) => [name.slice(0, 3), name.slice(0, 4)]));
  return (word) => names.has(word) || (short.has(word) && substanceOf(word) <= 0);
}

function commonest(texts: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? '';
}

/** What a person or a pet is called tells a stranger nothing. */
function isGivenName(word: string, lemma: string, meanings: Meanings): boolean {
  if (!/^\p{Lu}\p{Ll}/u.test(word)) return false;
  const senses = sensesOf(lemma);
  const isCreature =
    senses.filter((s) => /person|animal/.test(s)).length * 2 >= (senses.length || 1);
  return isCreature || meanings.nameLikeness(word) >= NAME_LIKENESS;
}

/**
 * How well a phrase would serve as a label; about 0.1 at least for one that tells a stranger
 * something. A telling phrase is near in meaning to the messages that mention it, and far from
 * words that could be said about anything. Without vectors, rare and tangible words stand in.
 */
export function tellingness({ key, label, raisedIn }: Subject, meanings: Meanings): number {
  if (isBare(key, label)) return 0;
  const words = key.split(' ');
  const substance = substanceOf(words.at(-1) ?? '');
  const vector = meanings.of(label);
  const embedded = raisedIn.filter((each) => each.vector);
  const compound = words.length > 1 ? 1 : 0;
  if (!vector || embedded.length === 0) {
    const isName = !compound && /^\p{Lu}\p{Ll}+$/u.test(label);
    const rarity = 4.6 - Math.max(3.4, Math.min(...words.map(zipfOf)));
    return isName ? 0 : 0.02 + 0.08 * rarity + 0.15 * substance + 0.1 * compound;
  }
  if (!compound && isGivenName(label, key, meanings)) return 0;
  // "Cousin Mira" is a name too.
  if (/ \p{Lu}\p{Ll}+$/u.test(label) && sensesOf(words[0] ?? '').join() === 'noun.person') return 0;
  const fit = mean(embedded.map((each) => meanings.likeness(vector, each.vector)));
  const tangibility = substance * (substance < 0 ? 0.25 : 0.04);
  return fit - 0.6 * meanings.vagueness(label) + tangibility + 0.05 * compound;
}
