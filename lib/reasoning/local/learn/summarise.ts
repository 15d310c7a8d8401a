import { shorten } from '@/lib/core/label';
import { termsOf } from '@/lib/core/text/terms';
import { MIN_SUPPORT, type Evidence, type Wording } from '../../consolidation';
import { sentencesOf } from '../language/sentences';
import { isFromPerson } from './subjects';

const QUOTE_CHARS = 240;
const NAMED_SPEAKERS = 3;

export const list = new Intl.ListFormat('en-GB');
const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The most telling quotation comes first, as lists cut the rest: who spoke of it, how often and when. */
export function summarise(
  label: string,
  evidence: readonly Evidence[],
  instances: number,
): Wording {
  const conversations = new Set(evidence.flatMap(({ conversation }) => conversation ?? [])).size;
  const unit = evidence.every(({ kind }) => kind === 'episode') ? 'messages' : 'memories';
  const atLeast = instances > evidence.length ? 'at least ' : '';
  const spread = conversations > 1 ? ` across ${atLeast}${conversations} conversations` : '';
  const tally = `${openingOf(label, evidence)} ${instances} ${unit}${spread}, ${periodOf(evidence)}.`;
  return {
    label: capitalised(label),
    summary: `${quotationOf(label, evidence)} ${tally}`.trim(),
    confidence: confidenceOf(evidence, instances),
    conditions: [],
    exceptions: [],
  };
}

/** A label in words of a model's own, such as "Travels light", is nothing that anyone talked about. */
function openingOf(label: string, evidence: readonly Evidence[]): string {
  const said = new Set(evidence.flatMap(({ text }) => termsOf(text)));
  if (!termsOf(label).every((term) => said.has(term))) return 'This rests on';
  const speakers = speakersOf(evidence);
  return speakers
    ? `${capitalised(speakers)} talked about the subject in`
    : 'The subject came up in';
}

/** Each instance and each separate day makes chance less likely; counting never gives certainty. */
export function confidenceOf(evidence: readonly Evidence[], instances: number): number {
  return 0.95 - 0.45 * 0.85 ** (instances - MIN_SUPPORT + daysOf(evidence).length - 1);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}

function nameOf({ speaker, role }: Evidence): string | null {
  return speaker ?? (role && `the ${role}`);
}

/** Those who spoke of it most come first. */
function speakersOf(evidence: readonly Evidence[]): string {
  // Where one person speaks by name, the messages of that role without a name are theirs too.
  const soleName = (role: Evidence['role']): string | undefined => {
    const named = new Set(evidence.flatMap((each) => (each.role === role && each.speaker) || []));
    return named.size === 1 ? [...named][0] : undefined;
  };
  const user = soleName('user');
  const names = evidence
    .filter(({ role }) => role !== 'tool')
    .flatMap(
      (each) =>
        nameOf(each.role === 'user' ? { ...each, speaker: each.speaker ?? user ?? null } : each) ??
        [],
    );
  const countOf = (name: string): number => names.filter((each) => each === name).length;
  const ranked = [...new Set(names)].sort((one, other) => countOf(other) - countOf(one));
  const others = ranked.length > NAMED_SPEAKERS ? ['others'] : [];
  return list.format([...ranked.slice(0, NAMED_SPEAKERS), ...others]);
}

/** Each day is the speaker's own, as its offset gave it. */
function daysOf(evidence: readonly Evidence[]): string[] {
  return [...new Set(evidence.map(({ at }) => at.slice(0, 10)))].sort();
}

export function periodOf(evidence: readonly Evidence[]): string {
  const days = daysOf(evidence);
  const [first, last] = [days[0], days.at(-1)].map((each) => day.format(new Date(each ?? 0)));
  return first === last ? `on ${first}` : `from ${first} to ${last}`;
}

export function quotationOf(label: string, evidence: readonly Evidence[]): string {
  const roots = label
    .toLowerCase()
    .split(' and ')
    .map((part) => part.replace(/(?<=....)(ing|ies|e?s)$/, ''));
  let best: { text: string; from: Evidence; score: number } | undefined;
  for (const from of evidence) {
    for (const { text, isAside } of sentencesOf(from.text)) {
      const lower = text.toLowerCase();
      const score =
        4 * Number(roots.some((root) => lower.includes(root))) +
        3 * Number(isFromPerson(from) && !isAside) +
        statementScore(text);
      // Of equals the latest wins, as the likeliest to hold still.
      if (!best || score >= best.score) best = { text, from, score };
    }
  }
  if (!best) return '';
  const name = nameOf(best.from);
  return `${name ? `${capitalised(name)} said: ` : ''}“${shorten(best.text, QUOTE_CHARS)}”`;
}

/** People tell most in a full statement about themselves, and least in a question or a compliment. */
function statementScore(text: string): number {
  const fullness = text.length > QUOTE_CHARS ? 0.4 : Math.min(1, text.length / 120);
  return (
    fullness +
    Number(/\b(I|[Mm]y|[Ww]e|[Oo]ur)\b/.test(text)) -
    Number(/\byour?\b/i.test(text)) -
    Number(text.endsWith('?')) -
    Number(text.includes('…'))
  );
}
