import { termsOf } from '@/lib/core/text/terms';
import type { Evidence } from '../../consolidation';
import type { Summary } from '../../tidying';
import { sentencesOf } from '../language/sentences';

const QUOTATIONS = 3;
const SENTENCE_CHARS = 200;
/** A sentence with fewer keywords of its own is small talk. */
const FEWEST_TERMS = 4;

/** Quoted alone, such a sentence does not say what it is about. */
const LEANS_ON_CONTEXT = /^(it|they|he|she|that|those)\b|\bthem\b/i;

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

interface Quotable {
  episode: Evidence;
  text: string;
  worth: number;
}

/** Quotes the statements that say most of what the others do not, in the order in which they were said. */
export function summariseOverflow(episodes: Evidence[]): Summary | null {
  const speakers = new Set(episodes.flatMap(({ speaker }) => termsOf(speaker ?? '')));
  const spread = new Map<string, number>();
  for (const term of episodes.flatMap(({ text }) => [...new Set(termsOf(text))])) {
    spread.set(term, (spread.get(term) ?? 0) + 1);
  }
  const bestOf = (episode: Evidence): Quotable[] =>
    sentencesOf(episode.text)
      .filter(
        ({ text, isAside }) => !isAside && text.length <= SENTENCE_CHARS && !text.endsWith('?'),
      )
      .flatMap(({ text }) => {
        const terms = [...new Set(termsOf(text))].filter((term) => !speakers.has(term));
        const rarity = terms.reduce((sum, term) => sum + 1 / (spread.get(term) ?? 1), 0);
        return terms.length < FEWEST_TERMS
          ? []
          : { episode, text, worth: rarity * weightOf(episode, text) };
      })
      .sort(byWorth)
      .slice(0, 1);
  const quotable = episodes.flatMap(bestOf);
  const chosen = quotable.toSorted(byWorth).slice(0, QUOTATIONS);
  if (chosen.length === 0) return null;
  const quotations = quotable
    .filter((each) => chosen.includes(each))
    .map(({ episode: { speaker }, text }) => `${speaker ? `${speaker}: ` : ''}“${text}”`);
  return {
    title: `Summary of ${periodOf(episodes)}`,
    text: [`From ${episodes.length} older messages.`, ...quotations].join('\n'),
  };
}

function byWorth(one: Quotable, other: Quotable): number {
  return other.worth - one.worth;
}

/** What people say of themselves, with a name or a number, outlasts advice and remarks to the other. */
function weightOf({ role }: Evidence, text: string): number {
  return (
    (role === 'assistant' || role === 'tool' ? 0.5 : 1) *
    (/\b(I|my|we|our)\b/i.test(text) ? 1.5 : 1) *
    (/\byour?\b/i.test(text) ? 0.5 : 1) *
    (LEANS_ON_CONTEXT.test(text) ? 0.4 : 1) *
    (/\d|[a-z] \p{Lu}\p{Ll}/u.test(text) ? 1.3 : 1)
  );
}

/** Each day is the speaker's own, as its offset gave it. */
function periodOf(episodes: Evidence[]): string {
  const times = episodes.map(({ at }) => Date.parse(at.slice(0, 10)));
  return days.formatRange(Math.min(...times), Math.max(...times));
}
