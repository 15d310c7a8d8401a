import { setImmediate } from 'node:timers/promises';
import type { Claim, Excerpt, Message, Person } from '../../extraction';
import { claimsOf } from './claims';
import { lowerOf } from './grammar/phrases';
import { proseOf } from './grammar/prose';
import { readSentence } from './read-sentence';
import { forgottenIn } from './rules/forgetting';
import { Beliefs, type Scene } from './scene';
import { wordsIn, type Word } from './grammar/tokens';

/** Other work gets a turn after so many sentences. */
const SENTENCES_PER_TURN = 25;

/** How many of the messages before may say who "she" is. */
const REACH_MESSAGES = 2;

/** "I have a dog. His name is Rex." is one fact. */
function withoutUnnamed(claims: readonly Claim[]): Claim[] {
  const contentOf = (claim: Claim): string => (claim.type === 'assertion' ? claim.content : '');
  const named = new Set(
    claims.flatMap((each) => /^.+(?= named )/.exec(contentOf(each))?.[0] ?? []),
  );
  return claims.filter((each) => !named.has(contentOf(each).slice(0, -1)));
}

async function readMessage(scene: Scene, signal: AbortSignal): Promise<Claim[]> {
  const { message, author } = scene;
  const sentences = proseOf(message.text);
  const claims: Claim[] = [];
  let lastStart = 0;
  for (const [i, text] of sentences.entries()) {
    if (i % SENTENCES_PER_TURN === SENTENCES_PER_TURN - 1) await setImmediate();
    signal.throwIfAborted();
    const read = (words: readonly Word[]): void => {
      const findings = readSentence(words, scene, /\?[!?; ]*$/.test(text), sentences.length === 1);
      // What an assistant says of others may be an echo of what it recalled.
      const own = findings.filter(
        ({ who }) => message.role === 'user' || who.subject === author.subject,
      );
      claims.push(...claimsOf(own, scene));
    };
    const words = wordsIn(text);
    const request = forgottenIn(words);
    // In "I live in Rome. Scratch that.", the message before is not meant.
    if (request?.about === '' && claims.slice(lastStart).some(({ type }) => type === 'assertion')) {
      claims.length = lastStart;
      continue;
    }
    lastStart = claims.length;
    read(request?.before ?? words);
    if (!request) continue;
    if (message.role === 'user') {
      claims.push({ type: 'forgetting', message: message.id, about: request.about, facts: [] });
    }
    // "Forget that I live in Porto, and work at Acme" must not teach the second half.
    if (/^(?:i|my|remember) /.test(lowerOf(request.later))) read(request.later);
  }
  return withoutUnnamed(claims);
}

function hasVoice({ role, author }: Message): boolean {
  return author !== null && role !== 'system' && role !== 'tool';
}

/** After a question, "No, …" answers that, and corrects nothing. */
function lastSaidBy({ subject }: Person, before: readonly Message[]): string {
  const last = before.findLastIndex(({ author }) => author?.subject === subject);
  const wasAsked = before.slice(last + 1).some(({ text }) => text.includes('?'));
  return wasAsked ? '' : (before[last]?.text ?? '');
}

export async function readExcerpt(excerpt: Excerpt, signal: AbortSignal): Promise<Claim[]> {
  const earlier = excerpt.earlier.slice(-REACH_MESSAGES);
  const all = [...earlier, ...excerpt.messages];
  const authors = [...excerpt.earlier, ...excerpt.messages].flatMap(({ author }) => author ?? []);
  const speakers = [...new Map(authors.map((each) => [each.subject, each])).values()];
  const beliefs = new Beliefs(excerpt.known);
  const casts: Scene['cast'][] = [];
  const claims: Claim[][] = [];
  for (const [i, message] of all.entries()) {
    const inherited = casts.slice(-REACH_MESSAGES).flat();
    if (!message.author || !hasVoice(message)) {
      casts.push([]);
      continue;
    }
    const isEarlier = i < earlier.length;
    // What was said earlier may have been forgotten since, so only `known` speaks for it.
    const scene: Scene = {
      message,
      author: message.author,
      speakers,
      beliefs: isEarlier ? new Beliefs(excerpt.known) : beliefs,
      cast: [],
      earlierCast: inherited,
      justSaid: lastSaidBy(message.author, all.slice(Math.max(0, i - REACH_MESSAGES), i)),
    };
    const found = await readMessage(scene, signal);
    casts.push(scene.cast);
    if (!isEarlier) claims.push(found);
  }
  return claims.flat();
}
