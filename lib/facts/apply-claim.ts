import { inSameSlot, tripleOf, valuesOverlap } from '@/lib/core/facts/triple';
import type { Codec } from '@/lib/db/codec';
import { isCurrent, type FactBook, type Page } from '@/lib/memory/facts/fact-book';
import { addSources, excludes, placeFact, supersede } from '@/lib/memory/facts/place-fact';
import type { Doubt } from '@/lib/memory/raise-review';
import { tombstoneKeysOf, type Mark } from '@/lib/memory/tombstones';
import type { Checked } from './check-claim';
import type { Effect } from './learned';

/** What the claims of one plan read and leave behind. */
export interface Desk {
  codec: Codec;
  book: FactBook;
  marks: Map<string, Mark>;
  newMarks: Mark[];
  doubts: Doubt[];
  /** The pairs of the book whose conflict waits in Review. */
  disputes: string[][];
  effects: Effect[];
}

/** Under this key a retraction waits for the statement that it ends, should that be read later. */
export function endingKeyOf(codec: Codec, { state }: Checked): string {
  return codec.key('ended', JSON.stringify(tripleOf(state)));
}

export function applyClaim(desk: Desk, checked: Checked): void {
  if (checked.claim.type === 'retraction') applyRetraction(desk, checked);
  else applyAssertion(desk, checked, checked.claim.contradicts);
}

function applyAssertion(desk: Desk, checked: Checked, contradicts: readonly string[]): void {
  const { codec, book, marks, doubts, effects } = desk;
  const { state } = checked;
  const saidAt = new Date(state.at);
  const overruled = tombstoneKeysOf(codec, state)
    .map((key) => marks.get(key))
    .find((mark) => mark && mark.at >= saidAt);
  if (overruled) {
    // Tied to the fact that a person put right, the message is known to be outdated.
    const fact = book.pages.find(({ id }) => id === overruled.memoryId);
    if (fact) addSources(fact, state.sources);
    return;
  }

  const { page, isRepeat, replaced, rivals } = placeFact(book, checked);
  const ending = marks.get(endingKeyOf(codec, checked));
  if (!isRepeat && isCurrent(page) && ending?.memoryId && ending.at > saidAt) {
    supersede(page, ending.memoryId, ending.at.toISOString());
  }
  if (!isCurrent(page)) return;
  if (isRepeat) replaced.push(...settleDisputes(desk, page, checked));
  const type = isRepeat ? 'confirmed' : replaced.length > 0 ? 'changed' : 'learned';
  effects.push({ type, memory: page.id, others: replaced.map(({ id }) => id) });

  const doubt = (other: Page, reason: string): void => {
    if (other !== page && isCurrent(other))
      doubts.push({ type: 'conflict', ids: [page.id, other.id], reason });
  };
  for (const rival of rivals) doubt(rival, 'One message gives both, and only one can hold.');
  for (const other of book.pages.filter(({ id }) => contradicts.includes(id))) {
    doubt(other, 'They may contradict each other, and neither plainly replaces the other.');
  }
}

/** Saying one side of a conflict again answers it. */
function settleDisputes(
  { book, disputes }: Desk,
  page: Page,
  { state, oneValued }: Checked,
): Page[] {
  const losers = book.pages.filter(
    (other) =>
      isCurrent(other) &&
      other.lastSaidMs < Date.parse(state.at) &&
      disputes.some((pair) => pair.includes(page.id) && pair.includes(other.id)) &&
      page.triple &&
      other.triple &&
      excludes(page.triple, other.triple, oneValued),
  );
  for (const loser of losers) supersede(loser, page.id, state.at);
  return losers;
}

function applyRetraction(desk: Desk, checked: Checked): void {
  const { state, oneValued } = checked;
  const triple = tripleOf(state);
  const [message] = state.sources;
  if (!triple || !message) return;
  const atMs = Date.parse(state.at);
  const held = desk.book.pages.filter(
    (page) =>
      isCurrent(page) && page.triple && !page.triple.negated && inSameSlot(triple, page.triple),
  );
  const exact = held.filter((page) => page.triple?.value === triple.value);
  const near = held.filter((page) =>
    triple.value ? valuesOverlap(triple.value, page.triple?.value || '\n') : oneValued,
  );
  const ended = (exact.length > 0 || near.length > 1 ? exact : near).filter(
    ({ lastSaidMs }) => lastSaidMs <= atMs,
  );
  for (const page of ended) {
    // Before the fact was itself said, its end would hide it from every "as of".
    const endMs = Date.parse(state.validTo ?? '');
    const isUsable = state.validTo && page.lastSaidMs < endMs && endMs < atMs;
    supersede(page, message, (isUsable && state.validTo) || state.at);
  }
  if (ended.length > 0) {
    desk.effects.push({ type: 'changed', memory: null, others: ended.map(({ id }) => id) });
  } else {
    const mark = { key: endingKeyOf(desk.codec, checked), at: new Date(atMs), memoryId: message };
    desk.newMarks.push(mark);
  }
}
