// Where a statement belongs among what is known: a repeat, the new value, or an old one heard late.
// All of it goes by when things were said, so the order in which they are read does not matter.
import { describeAttribute } from '@/lib/core/facts/attributes';
import { inSameSlot, isSameTriple, tripleOf, type Triple } from '@/lib/core/facts/triple';
import { LIMITS } from '@/lib/core/limits';
import { identityOf } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Codec } from '@/lib/db/codec';
import { keysOfTriple } from '../write/memory-columns';
import { addPage, isCurrent, revise, type FactBook, type Lookup, type Page } from './fact-book';

export interface Said {
  state: MemoryState;
  oneValued: boolean;
}

interface Placed {
  page: Page;
  isRepeat: boolean;
  replaced: Page[];
  /** Values that the same message gives as well, so that neither is the later. */
  rivals: Page[];
}

function oppositeOf(triple: Triple): Triple | null {
  const attribute = describeAttribute(triple.attribute)?.opposite;
  return attribute && !triple.negated ? { ...triple, attribute } : null;
}

/** What `placeFact` must have in its book. */
export function lookupFor(
  codec: Codec,
  statements: readonly Said[],
): Required<Omit<Lookup, 'ids'>> {
  const lookup: Required<Omit<Lookup, 'ids'>> = { slotKeys: [], values: [], identityKeys: [] };
  for (const { state, oneValued } of statements) {
    lookup.identityKeys.push(codec.key(identityOf(state) ?? ''));
    const triple = tripleOf(state);
    if (!triple) continue;
    const opposite = oppositeOf(triple);
    lookup.values.push(keysOfTriple(codec, triple));
    if (opposite) lookup.values.push(keysOfTriple(codec, opposite));
    if (oneValued) lookup.slotKeys.push(keysOfTriple(codec, triple).slotKey);
  }
  return lookup;
}

export function excludes(triple: Triple, other: Triple, oneValued: boolean): boolean {
  const opposite = oppositeOf(triple);
  if (opposite && isSameTriple(opposite, other)) return true;
  if (!inSameSlot(triple, other)) return false;
  if (triple.value === other.value) return triple.negated !== other.negated;
  return oneValued && !triple.negated && !other.negated;
}

/** The same thing done on two days is two events. */
function saysTheSame(page: Page, { state, oneValued }: Said, triple: Triple | null): boolean {
  const [day, knownDay] = [state, page.state].map(({ validFrom }) => validFrom?.slice(0, 10));
  if (!oneValued && day && knownDay && day !== knownDay) return false;
  if (triple && page.triple && isSameTriple(triple, page.triple)) return true;
  // Two people can have the same name in a sentence, such as "The user".
  const sameSubject = !triple || !page.triple || triple.subject === page.triple.subject;
  return sameSubject && identityOf(state) === identityOf(page.state);
}

const firstSaidMs = ({ state }: Page): number => Date.parse(state.at);
const endedMs = ({ state }: Page): number => Date.parse(state.validTo ?? '') || Infinity;

export function placeFact(book: FactBook, said: Said): Placed {
  const { state, oneValued } = said;
  const atMs = Date.parse(state.at);
  const triple = tripleOf(state);
  const known = book.pages.filter(({ state }) => state.status !== 'trashed' && !state.merged);
  const excluded = known.filter((p) => triple && p.triple && excludes(triple, p.triple, oneValued));
  const isTied = (page: Page): boolean =>
    isCurrent(page) && page.state.sources.some((id) => state.sources.includes(id));
  const others = excluded.filter((page) => !isTied(page));

  const repeated = known.findLast((page) => {
    if (!saysTheSame(page, said, triple)) return false;
    const isInterrupted = others.some(
      (o) => atMs < firstSaidMs(o) && firstSaidMs(o) < firstSaidMs(page),
    );
    const isOver = isCurrent(page) ? atMs > endedMs(page) : atMs >= endedMs(page);
    const isRead = state.sources.some((id) => page.state.sources.includes(id));
    return isRead || (!isInterrupted && !isOver && (isCurrent(page) || page.state.validTo));
  });
  if (repeated) return { page: repeat(repeated, state), isRepeat: true, replaced: [], rivals: [] };

  const page = addPage(book, state);
  const [later] = others
    .filter(({ lastSaidMs }) => lastSaidMs > atMs)
    .sort((one, other) => one.lastSaidMs - other.lastSaidMs);
  if (later) {
    const nextSaidMs = firstSaidMs(later) > atMs ? firstSaidMs(later) : later.lastSaidMs;
    supersede(page, later.id, new Date(nextSaidMs).toISOString());
  }
  const replaced = others.filter(
    (other) => other.lastSaidMs <= atMs && (isCurrent(other) || (later && endedMs(other) > atMs)),
  );
  for (const other of replaced) supersede(other, page.id, state.at);
  if (!later && replaced.some((other) => other.state.pinned)) page.state.pinned = true;
  return { page, isRepeat: false, replaced, rivals: excluded.filter(isTied) };
}

/** `by` is the fact that took its place, or the message that ended it. */
export function supersede(page: Page, by: string, at: string): void {
  const { validFrom, validTo } = page.state;
  const end = validTo && Date.parse(validTo) < Date.parse(at) ? validTo : at;
  // What is called off before it began keeps its date in its words only.
  const neverBegan = validFrom && Date.parse(validFrom) > Date.parse(end);
  revise(
    page,
    {
      status: 'superseded',
      supersededBy: by,
      validTo: end,
      ...(neverBegan && { validFrom: null }),
    },
    'Something newer was said.',
  );
}

export function addSources(page: Page, sources: readonly string[]): void {
  const all = [...new Set([...page.state.sources, ...sources])];
  // Its first source, which shows where it came from, and the latest, which say when it last held.
  const kept = all.toSpliced(1, Math.max(0, all.length - LIMITS.sources));
  revise(page, { sources: kept }, 'It was said again.');
}

function repeat(page: Page, again: MemoryState): Page {
  const { at, status, corrected, validFrom, sources } = page.state;
  if (again.sources.length > 0 && again.sources.every((id) => sources.includes(id))) return page;
  const addsDate = !corrected && !validFrom && again.validFrom && isCurrent(page);
  addSources(page, again.sources);
  page.lastSaidMs = Math.max(page.lastSaidMs, Date.parse(again.at));
  page.state = {
    ...page.state,
    status: status === 'archived' ? 'active' : status,
    at: Date.parse(again.at) < Date.parse(at) ? again.at : at,
    ...(addsDate && { content: again.content, validFrom: again.validFrom, validTo: again.validTo }),
  };
  return page;
}
