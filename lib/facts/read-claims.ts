import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { isCurrentFact } from '@/lib/core/facts/forgetting';
import { shorten } from '@/lib/core/label';
import { splitPassages } from '@/lib/core/text/passages';
import { toMessage } from '@/lib/memory/facts/author';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import type { Claim, KnownFact, Message } from '@/lib/reasoning/extraction';
import { findByWords } from './find-by-words';

const EARLIER_MESSAGES = 4;
const CONTEXT_CHARS = 600;
const NEAREST_FACTS = 30;
const STANDING_FACTS = 15;

/** A pasted document stays searchable whole, and must not bury what its sender said. */
const CLAIMS_PER_MESSAGE = 100;

/** What the reasoner finds in messages of one conversation that fit one excerpt, or in one long one. */
export async function readClaims(
  ctx: ReasoningContext,
  scope: Scope,
  episodes: readonly StoredMemory[],
  signal: AbortSignal,
): Promise<Map<string, Claim[]>> {
  const messages = episodes.map(({ id, state }) => toMessage(scope, id, state));
  const claims = new Map<string, Claim[]>(messages.map(({ id }) => [id, []]));
  const earlier = await readEarlier(ctx, scope, episodes[0]!);
  for (const part of partsOf(messages, ctx.reasoner.excerptLimits.chars)) {
    signal.throwIfAborted();
    const known = await readKnown(ctx, scope, part);
    for (const claim of await ctx.reasoner.extract({ messages: part, earlier, known }, signal)) {
      const found = claims.get(claim.message);
      if (found && found.length < CLAIMS_PER_MESSAGE) found.push(withKnownIds(claim, known));
    }
    if ([...claims.values()].every(({ length }) => length === CLAIMS_PER_MESSAGE)) break;
  }
  return claims;
}

function partsOf(messages: Message[], maxChars: number): Message[][] {
  const [first] = messages;
  if (!first || first.text.length <= maxChars) return [messages];
  return chunksOf(
    splitPassages(first.text),
    Infinity,
    maxChars,
    ({ start, end }) => end - start,
  ).map((spans) => [{ ...first, text: first.text.slice(spans[0]!.start, spans.at(-1)!.end) }]);
}

/** A reasoner may point only at what it was shown. */
function withKnownIds(claim: Claim, known: readonly KnownFact[]): Claim {
  const shown = (ids: string[]): string[] => ids.filter((id) => known.some((k) => k.id === id));
  if (claim.type === 'forgetting') return { ...claim, facts: shown(claim.facts) };
  return claim.type === 'assertion' ? { ...claim, contradicts: shown(claim.contradicts) } : claim;
}

async function readEarlier(
  { db, codec }: ReasoningContext,
  scope: Scope,
  { conversationKey, position }: StoredMemory,
): Promise<Message[]> {
  if (!position) return [];
  const rows = await db.memory.findMany({
    where: {
      scopeId: scope.id,
      conversationKey,
      position: { lt: position, gte: position - EARLIER_MESSAGES },
    },
    orderBy: { position: 'asc' },
  });
  return rows
    .filter(({ status }) => status !== 'trashed')
    .map((row) => toMessage(scope, row.id, openMemory(codec, row).state))
    .map((message) => ({ ...message, text: shorten(message.text, CONTEXT_CHARS) }));
}

/** The facts that share words with the messages, and those that say who the user is. */
async function readKnown(
  ctx: ReasoningContext,
  scope: Scope,
  messages: readonly Message[],
): Promise<KnownFact[]> {
  const text = messages.map((message) => message.text).join('\n');
  const nearest = await findByWords(ctx, scope, {
    text,
    limit: NEAREST_FACTS,
    admits: isCurrentFact,
  });
  const standing = await ctx.db.memory.findMany({
    where: {
      scopeId: scope.id,
      tier: 'working',
      kind: 'fact',
      id: { notIn: nearest.map((m) => m.id) },
    },
    orderBy: { id: 'desc' },
    take: STANDING_FACTS,
  });
  return [...nearest, ...standing.map((row) => openMemory(ctx.codec, row))]
    .filter(isCurrentFact)
    .map(({ id, state: { content, subject = null, attribute = null, value = null } }) => ({
      id,
      content: shorten(content, CONTEXT_CHARS),
      subject,
      attribute,
      value: value && shorten(value, CONTEXT_CHARS),
    }));
}
