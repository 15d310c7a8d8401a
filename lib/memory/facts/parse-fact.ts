import type { Scope } from '@/lib/agents/scope';
import { NEGATION } from '@/lib/core/facts/triple';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Assertion } from '@/lib/reasoning/extraction';
import { localExtractor } from '@/lib/reasoning/local/facts/extractor';
import { toMessage, userOf } from './author';

type Parts = Required<Pick<MemoryState, 'subject' | 'attribute' | 'value'>>;

/** Longer than this, it is not one statement. */
const STATEMENT_CHARS = 300;

export function partsOf(scope: Scope, claim: Pick<Assertion, keyof Parts | 'negated'>): Parts {
  const { subject, attribute, value, negated } = claim;
  return {
    subject: /^(the )?user$/i.test(subject) ? userOf(scope).subject : subject,
    attribute,
    value: negated ? NEGATION + value : value,
  };
}

/**
 * The subject, attribute and value of a sentence that a caller wrote, so that later messages can
 * repeat or replace it. Always by local rules, since the caller is waiting.
 */
export async function parseFact(scope: Scope, state: MemoryState): Promise<Parts | null> {
  if (state.content.length > STATEMENT_CHARS) return null;
  const excerpt = { messages: [toMessage(scope, '', state)], earlier: [], known: [] };
  const [claim, ...more] = await localExtractor.extract(excerpt, new AbortController().signal);
  return claim?.type === 'assertion' && more.length === 0 ? partsOf(scope, claim) : null;
}
