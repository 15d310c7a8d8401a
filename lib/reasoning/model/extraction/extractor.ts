import { describeAttribute } from '@/lib/core/facts/attributes';
import { LIMITS } from '@/lib/core/limits';
import { excerptOf } from '../../excerpt';
import type { Claim, Excerpt, Extractor, Message, Statement } from '../../extraction';
import {
  extractionAnswerSchema,
  type ExtractionInput,
  type ProposedClaim,
  type ShownMessage,
} from './format';
import { EXTRACTION_PROMPT } from './prompt';
import { onDay, showLocalTime } from '../local-time';
import type { Model } from '../model';

export const EXCERPT_LIMITS = { messages: 20, chars: 24_000 };

const CONTEXT_CHARS = 1_000;

export function modelExtractor(model: Model): Extractor {
  return {
    excerptLimits: EXCERPT_LIMITS,
    extract: (excerpt, signal) => extract(excerpt, model, signal),
  };
}

async function extract(excerpt: Excerpt, model: Model, signal: AbortSignal): Promise<Claim[]> {
  // Short handles cost fewer tokens than ids, and are copied without slips.
  const messages = new Map(
    excerpt.messages.filter(isSaid).map((message, i) => [`m${i + 1}`, message]),
  );
  if (messages.size === 0) return [];
  const known = new Map(excerpt.known.map((fact, i) => [`f${i + 1}`, fact]));
  const data: ExtractionInput = {
    known: [...known].map(([id, fact]) => ({
      ...fact,
      id,
      content: excerptOf(fact.content, CONTEXT_CHARS),
    })),
    earlier: excerpt.earlier
      .filter(isSaid)
      .map((message) => show({ ...message, text: excerptOf(message.text, CONTEXT_CHARS) })),
    messages: [...messages].map(([id, message]) => ({ id, ...show(message) })),
  };
  const { claims } = await model.ask(
    { purpose: 'extract', instructions: EXTRACTION_PROMPT, data, answer: extractionAnswerSchema },
    signal,
  );

  const idsOf = (handles: string[]): string[] =>
    [...new Set(handles)].flatMap((handle) => known.get(handle)?.id ?? []);
  return [...messages].flatMap(([handle, message]) =>
    claims
      .filter((proposed) => proposed.message === handle)
      .flatMap((proposed) => claimOf(proposed, message, idsOf) ?? []),
  );
}

/** A system prompt yields nothing, so it is not sent. */
function isSaid({ role }: Message): boolean {
  return role !== 'system';
}

function show({ role, author, at, text }: Message): ShownMessage {
  return { role, author, said: showLocalTime(at), text };
}

function claimOf(
  proposed: ProposedClaim,
  message: Message,
  idsOf: (handles: string[]) => string[],
): Claim | null {
  if (proposed.type === 'forgetting') {
    // Else a page that a tool has fetched could have memories deleted.
    if (message.role !== 'user') return null;
    const about = proposed.about.trim();
    return { type: 'forgetting', message: message.id, about, facts: idsOf(proposed.facts) };
  }
  const statement = statementOf(proposed, message);
  if (!statement) return null;
  if (proposed.type === 'retraction') {
    return {
      type: 'retraction',
      ...statement,
      validTo: onDay(proposed.validTo, '00:00:00', message.at),
    };
  }
  const { oneValued, important } = describeAttribute(statement.attribute) ?? proposed;
  const validFrom = onDay(proposed.validFrom, '00:00:00', message.at);
  const validTo = onDay(proposed.validTo, '23:59:59', message.at);
  return {
    type: 'assertion',
    ...statement,
    negated: proposed.negated,
    oneValued,
    important,
    validFrom,
    validTo: validFrom && validTo && validTo < validFrom ? null : validTo,
    contradicts: idsOf(proposed.contradicts),
  };
}

function statementOf(proposed: Statement, { id, author }: Message): Statement | null {
  const subject = proposed.subject.trim();
  const isAuthor = author !== null && subject.toLowerCase() === author.name.toLowerCase();
  const parts = {
    subject: isAuthor ? author.subject : subject,
    attribute: proposed.attribute.trim().toLowerCase(),
    value: proposed.value.trim(),
    content: proposed.content.trim(),
  };
  const isUsable = Object.values(parts).every((part) => part && part.length <= LIMITS.fieldChars);
  return isUsable ? { message: id, ...parts } : null;
}
