import { setImmediate } from 'node:timers/promises';
import { describeAttribute } from '@/lib/core/facts/attributes';
import { NEGATION } from '@/lib/core/facts/triple';
import type { Evidence } from '../../consolidation';
import { localExtractor } from '../facts/extractor';
import { sentencesOf } from '../language/sentences';
import { isFromPerson } from '../learn/subjects';
import { praisedIn } from './praise';

export const THE_USER = 'The user';

const CONDITION =
  /\b(?:(?:only |but only )?(?:when|whenever|if)|unless|as long as|only (?:in|at|on|for|after|before|during)) [^,.;!?]+/i;

/** An event's value starts with its verb, which is what several events share. */
const DEED = /^([a-z]+ed(?: to)?) (.+)/;

/** One thing that a piece of evidence says of someone or something. */
export interface Statement {
  from: Evidence;
  /** The subject, as a sentence calls it. */
  who: string;
  /** A dislike is a negated "likes". */
  attribute: string;
  value: string;
  isNegated: boolean;
  /** The attribute holds one value at a time. */
  isOneValued: boolean;
  condition: string | null;
}

type Parts = NonNullable<Evidence['parts']>;

/** The batches of one sleep share their earlier evidence. */
const cache = new WeakMap<Evidence, Statement[]>();

/** A fact states its parts. A plain sentence, or a message without facts yet, is read for them. */
export async function statementsOf(evidence: readonly Evidence[]): Promise<Statement[]> {
  const texts = new Map(evidence.map(({ id, text }) => [id, text]));
  const spoken = new Set(evidence.flatMap((each) => (each.isDrawn ? (each.sources ?? []) : [])));
  const statements: Statement[] = [];
  for (const each of evidence.filter(({ id }) => !spoken.has(id))) {
    const found = cache.get(each) ?? (await read(each));
    cache.set(each, found);
    // A fact may leave out the condition that its message gave.
    const told = [each.text, ...(each.sources ?? []).flatMap((id) => texts.get(id) ?? [])];
    statements.push(...found.map((one) => ({ ...one, condition: conditionOn(one.value, told) })));
  }
  return statements;
}

function conditionOn(value: string, texts: readonly string[]): string | null {
  const clauses = texts
    .flatMap(sentencesOf)
    .flatMap(({ text }) => text.split(/,? but (?!only)|, and /))
    .filter((text) => text.toLowerCase().includes(value.toLowerCase()));
  const conditions = clauses.flatMap((text) => CONDITION.exec(text)?.[0] ?? []);
  return conditions.find((text) => !/\b(was|were)\b/.test(text) && !text.includes(value)) ?? null;
}

async function read(from: Evidence): Promise<Statement[]> {
  const { kind, text, speaker, parts } = from;
  if (parts) return [toStatement(from, parts, text)];
  if (from.hasFacts || from.outcome || kind === 'note' || !isFromPerson(from)) return [];
  const stated = from.isExtracted ? [] : await extract(from);
  if (stated.some(({ attribute }) => attribute === 'likes')) return stated;
  const liking = { subject: speaker ?? 'user', attribute: 'likes' };
  return [
    ...stated,
    ...praisedIn(text).map((value) => toStatement(from, { ...liking, value }, '')),
  ];
}

async function extract(from: Evidence): Promise<Statement[]> {
  const { id, text, at, speaker } = from;
  await setImmediate();
  const author = { subject: speaker ?? 'user', name: speaker ?? THE_USER };
  const claims = await localExtractor.extract(
    { messages: [{ id, text, at, author, role: 'user' }], earlier: [], known: [] },
    new AbortController().signal,
  );
  return claims
    .filter((claim) => claim.type === 'assertion')
    .map((claim) => {
      const value = claim.negated ? NEGATION + claim.value : claim.value;
      const statement = toStatement(from, { ...claim, value }, claim.content);
      return { ...statement, isOneValued: claim.oneValued && statement.attribute !== 'likes' };
    });
}

function toStatement(from: Evidence, parts: Parts, sentence: string): Statement {
  const affirmed = parts.value.replace(new RegExp(`^${NEGATION}`, 'i'), '');
  const deed = parts.attribute === 'event' ? DEED.exec(affirmed) : null;
  const attribute = deed?.[1] ?? parts.attribute.trim().toLowerCase();
  const value = deed?.[2] ?? affirmed;
  const isDislike = /^(dislikes|hates)$/.test(attribute);
  const isLiking = isDislike || /^(loves|enjoys|prefers|favou?rite .+)$/.test(attribute);
  return {
    from,
    who: whoIs(parts.subject, sentence),
    attribute: isLiking ? 'likes' : attribute,
    value: value.replace(CONDITION, '').replace(/[\s,]+(but\s*)?$/, '') || value,
    isNegated: isDislike !== (affirmed !== parts.value),
    isOneValued: !isLiking && (describeAttribute(attribute)?.oneValued ?? false),
    condition: null,
  };
}

/** A user's id stands in `subject`, and "The user" in the sentence. */
function whoIs(subject: string, sentence: string): string {
  const isUser = /^the user\b(?!'s)/i.test(sentence) || /^(the )?user$/i.test(subject);
  if (isUser || (sentence.startsWith(THE_USER) && !subject.includes("'s"))) return THE_USER;
  return sentence.toLowerCase().startsWith(`the ${subject.toLowerCase()}`)
    ? `The ${subject}`
    : subject;
}
