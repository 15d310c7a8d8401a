import { isSameTriple, tripleOf } from '@/lib/core/facts/triple';
import { revise, type FactBook, type Page } from '@/lib/memory/facts/fact-book';
import type { Checked } from './check-claim';

/** A person has had a say in it. */
export function isSettled({ state }: Page): boolean {
  return state.corrected || state.status === 'trashed';
}

/** For a message that is read again: takes back what was drawn from it before and is not now. */
export function withdrawFacts(book: FactBook, message: string, claims: readonly Checked[]): void {
  const asserted = claims.flatMap(({ claim, state }) =>
    claim.type === 'assertion' ? (tripleOf(state) ?? []) : [],
  );
  for (const page of book.pages) {
    const { state, triple } = page;
    if (!state.sources.includes(message) || !state.reasoner) continue;
    if (isSettled(page) || state.pinned || state.merged) continue;
    if (triple && asserted.some((each) => isSameTriple(each, triple))) continue;
    const sources = state.sources.filter((id) => id !== message);
    const reason = 'Its message was read again, and does not say this.';
    revise(page, sources.length > 0 ? { sources } : { sources, status: 'trashed' }, reason);
    if (sources.length === 0) reinstate(book, page, state);
  }
}

/** What the withdrawn fact had replaced holds for as long as that one did. */
function reinstate(book: FactBook, withdrawn: Page, was: Page['state']): void {
  for (const page of book.pages) {
    if (page.state.supersededBy !== withdrawn.id || page.state.status !== 'superseded') continue;
    const { status, supersededBy } = was;
    const validTo = status === 'superseded' ? was.validTo : null;
    revise(page, { status, validTo, supersededBy }, 'What had replaced it was withdrawn.');
    if (!supersededBy) delete page.state.supersededBy;
  }
}
