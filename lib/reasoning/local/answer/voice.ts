import { sentencesOf } from '@/lib/core/chat/asking';
import { escapeMarkdown } from '@/lib/core/chat/citations';
import { plainly } from '@/lib/core/facts/triple';
import { shorten } from '@/lib/core/label';
import { termsOf } from '@/lib/core/text/terms';
import type { Citable, Question } from '../../answering';
import { toSecondPerson } from '../facts/grammar/second-person';
import { asSpoken } from '../general/word-generalisation';

const QUOTE_CHARS = 320;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** How this user is spoken to, by what they have asked for. */
export interface Voice {
  /** ", Sam", or nothing. */
  address: string;
  brief: boolean;
  bullets: boolean;
  isUser(subject: string | null | undefined): boolean;
  namesUser(text: string): boolean;
  /** A fact's sentence as it is said to the user, safe in Markdown. */
  tell(content: string): string;
}

export function voiceFor({ user, memories }: Question): Voice {
  const isUser = (subject?: string | null): boolean =>
    plainly(subject ?? '') === plainly(user.subject);
  const own = memories.filter(({ state, outdated }) => !outdated && isUser(state.subject));
  const valuesOf = (...attributes: string[]): string[] =>
    attributes.flatMap((name) =>
      own.flatMap(
        ({ state }) =>
          (state.attribute === name && !state.value?.startsWith('not ') && state.value) || [],
      ),
    );
  const [name] = valuesOf('goes by');
  const wishes = valuesOf('answer length', 'prefers answers', 'prefers').join('\n');
  return {
    address: name ? `, ${escapeMarkdown(shorten(name, 40))}` : '',
    brief: /\b(short|brief|concise|terse)/i.test(
      valuesOf('answer length', 'prefers answers').join('\n'),
    ),
    bullets: /(?<!\b(no|without) )\bbullet/i.test(wishes),
    isUser,
    namesUser: (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ')} `.includes(` ${user.name} `),
    tell: (content) => escapeMarkdown(toSecondPerson(content, user.name)),
  };
}

/** The day where it was said. */
export function dayOf(time: string): string {
  return DAY.format(new Date(time.slice(0, 10)));
}

export function listOf(lines: readonly string[], { bullets }: Pick<Voice, 'bullets'>): string {
  return bullets || lines.length > 2
    ? lines.map((line) => `- ${line}`).join('\n')
    : lines.join(' ');
}

export function statementOf({ state, text, number }: Citable, voice: Voice): string {
  const content = state.reasoner === 'local' ? asSpoken(state.content) : state.content;
  return `${voice.tell(shorten(state.kind === 'fact' ? text : content, QUOTE_CHARS))} [${number}]`;
}

/** Any memory but a fact, with where it comes from. Of a long one, the part that `terms` ask for. */
export function quotationOf(memory: Citable, terms: readonly string[], voice: Voice): string {
  const { state, number } = memory;
  if (state.kind === 'procedure' && state.steps?.length) {
    const steps = state.steps.map(
      (step, i) => `${i + 1}. ${escapeMarkdown(shorten(step, QUOTE_CHARS))}`,
    );
    return `${statementOf(memory, voice)}\n\n${steps.join('\n')}`;
  }
  if (state.kind !== 'episode' && state.kind !== 'note') return statementOf(memory, voice);
  const who =
    state.speaker && !voice.isUser(state.speaker)
      ? escapeMarkdown(state.speaker)
      : state.role === 'assistant'
        ? 'I'
        : 'you';
  const origin =
    state.kind === 'note'
      ? `From ${state.title ? `“${escapeMarkdown(state.title)}”` : 'a note'}`
      : `On ${dayOf(state.at)} ${state.role === 'user' || state.role === 'assistant' || state.speaker ? `${who} said` : 'I noted'}`;
  return `${origin}:\n\n> ${escapeMarkdown(bestPart(memory.text, terms))} [${number}]`;
}

function bestPart(text: string, terms: readonly string[]): string {
  if (text.length <= QUOTE_CHARS) return text;
  const sentences = sentencesOf(text);
  const hits = sentences.map(
    (sentence) => new Set(termsOf(sentence).filter((t) => terms.includes(t))).size,
  );
  const best = Math.max(0, hits.indexOf(Math.max(...hits)));
  return `${best > 0 ? '… ' : ''}${shorten(sentences.slice(best).join(' '), QUOTE_CHARS)}`;
}
