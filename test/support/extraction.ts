import type { Claim, Excerpt, KnownFact, Message } from '@/lib/reasoning/extraction';
import { localExtractor } from '@/lib/reasoning/local/facts/extractor';

export const MIRA = { subject: 'mira-id', name: 'Mira' };

/** From Mira, on Wednesday 14 May 2025. */
export function message(text: string, fields: Partial<Message> = {}): Message {
  return { id: text, text, role: 'user', author: MIRA, at: '2025-05-14T10:00:00+02:00', ...fields };
}

export function known(
  subject: string,
  attribute: string,
  value: string,
  content: string,
): KnownFact {
  return { id: value, subject, attribute, value, content };
}

export function extract(
  said: string | Message[],
  context: Partial<Excerpt> = {},
): Promise<Claim[]> {
  const messages = typeof said === 'string' ? [message(said)] : said;
  const excerpt = { messages, earlier: [], known: [], ...context };
  return localExtractor.extract(excerpt, new AbortController().signal);
}

/** "me | lives in = Porto" when it is one-valued, and "me | likes + tea" when it is not. */
function brief(claim: Claim): string {
  if (claim.type === 'forgetting') return `forget: ${claim.about}`;
  const slot = `${claim.subject === MIRA.subject ? 'me' : claim.subject} | ${claim.attribute}`;
  if (claim.type === 'retraction') return `${slot} ended ${claim.value}`;
  return `${slot} ${claim.negated ? 'not' : claim.oneValued ? '=' : '+'} ${claim.value}`;
}

export async function factsOf(...args: Parameters<typeof extract>): Promise<string[]> {
  return (await extract(...args)).map(brief);
}
