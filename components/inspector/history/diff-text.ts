import { diffArrays } from 'diff';

/** Unchanged characters kept on each side of a change. */
const CONTEXT_CHARS = 120;
/** Beyond these, the changed stretch is shown as replaced: the cost grows with their product. */
const MAX_STRETCH_CHARS = 50_000;
const MAX_EDITS = 400;
/** A shorter text reads well beside its replacement. */
const MIN_REWRITE_CHARS = 20;
/** Spaces, or one short word: too little to stand between two changes. */
const SLIGHT = /^\s*\S{0,3}\s*$/;

export interface Piece {
  change: 'added' | 'removed' | 'none';
  text: string;
}

/** A word-level diff, in time linear in the texts' length, with long unchanged runs cut short. */
export function diffText(before: string, after: string): Piece[] {
  const { head, tail } = sharedEnds(before, after);
  const pieces: Piece[] = [
    { change: 'none', text: before.slice(0, head) },
    ...diffStretch(
      before.slice(head, before.length - tail),
      after.slice(head, after.length - tail),
    ),
    { change: 'none', text: before.slice(before.length - tail) },
  ];
  return pieces.filter(({ text }) => text).map(shortenUnchanged);
}

/** For both versions in one line: neighbouring changes become one phrase removed and one added. */
export function joinPhrases(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  let [removed, added] = ['', ''];
  const endPhrase = (): void => {
    joined.push({ change: 'removed', text: removed }, { change: 'added', text: added });
    [removed, added] = ['', ''];
  };
  for (const [i, { change, text }] of pieces.entries()) {
    const isBetween = (removed || added) && (pieces[i + 1]?.change ?? 'none') !== 'none';
    if (change === 'none' && !(isBetween && SLIGHT.test(text))) {
      endPhrase();
      joined.push({ change, text });
      continue;
    }
    if (change !== 'added') removed += text;
    if (change !== 'removed') added += text;
  }
  endPhrase();
  return joined.filter(({ text }) => text);
}

/** Most of a text gave way to other words, so the few that stayed would only chop up both versions. */
export function isRewrite(before: string, pieces: Piece[]): boolean {
  const removed = pieces.flatMap(({ change, text }) => (change === 'removed' ? text : [])).join('');
  const inkOf = (text: string): number => text.replace(/\s+/g, '').length;
  return (
    before.length >= MIN_REWRITE_CHARS &&
    pieces.some(({ change }) => change === 'added') &&
    inkOf(removed) > inkOf(before) / 2
  );
}

/** How many characters of whole words the texts share at their start and at their end. */
function sharedEnds(one: string, other: string): { head: number; tail: number } {
  const shortest = Math.min(one.length, other.length);
  let head = 0;
  while (head < shortest && one[head] === other[head]) head++;
  while (head > 0 && /\S/.test(one.charAt(head - 1))) head--;
  let tail = 0;
  while (head + tail < shortest && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  while (tail > 0 && /\S/.test(one.charAt(one.length - tail))) tail--;
  return { head, tail };
}

function diffStretch(before: string, after: string): Piece[] {
  const parts =
    before.length + after.length <= MAX_STRETCH_CHARS &&
    diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MAX_EDITS });
  if (!parts)
    return [
      { change: 'removed', text: before },
      { change: 'added', text: after },
    ];
  return parts.map(({ added, removed, value }) => ({
    change: added ? 'added' : removed ? 'removed' : 'none',
    text: value.join(''),
  }));
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function shortenUnchanged({ change, text }: Piece): Piece {
  if (change !== 'none' || text.length <= 3 * CONTEXT_CHARS) return { change, text };
  return { change, text: `${text.slice(0, CONTEXT_CHARS)} … ${text.slice(-CONTEXT_CHARS)}` };
}
