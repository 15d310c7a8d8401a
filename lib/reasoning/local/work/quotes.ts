import { shorten } from '@/lib/core/label';
import { bearsOn, sharedTerms } from '@/lib/core/runs/input-summary';
import type { Desk } from '../../working';
import { sentencesOf } from '../language/sentences';

export interface Quote {
  number: number;
  text: string;
  /** As "2026-05-14". */
  date: string;
  /** Who said it, or else what kind of memory it is. */
  source: string;
}

const QUOTE_CHARS = 320;
/** A line of what the recall tool answers. */
const RECALLED = /^\[(\d+)\] (.*)$/gm;

/** A fact and the message that it was drawn from often say the same. */
export function repeats(one: Quote, other: Quote): boolean {
  return one.text.includes(other.text) || other.text.includes(one.text);
}

/** Of a long memory, the sentence that has most of the query's words. */
function wordsOn(query: string, text: string, passage: string): string {
  if (text.length <= QUOTE_CHARS) return text.replace(/(?<![.:!?])\n(?!\d)/g, ' · ');
  const [best] = sentencesOf(`${passage}\n${text}`)
    .map((sentence) => ({ ...sentence, shared: sharedTerms(query, sentence.text) }))
    .sort((one, other) => other.shared - one.shared || other.text.length - one.text.length);
  return shorten(best?.text ?? text, QUOTE_CHARS);
}

/** What a recall found that is worth quoting. The agent's own replies and summaries come last. */
export function quotesFor(desk: Desk, query: string, result: string): Quote[] {
  const quotes = [...result.matchAll(RECALLED)]
    .flatMap(([, cited, passage = '']) => {
      const memory = desk.memories.find(({ number }) => number === Number(cited));
      if (!memory) return [];
      const isSecondHand = memory.from === 'assistant' || memory.kind === 'concept';
      const { number, date, from, kind, title } = memory;
      const text = wordsOn(query, memory.text, passage);
      if (!bearsOn(query, text)) return [];
      return { number, text: title ?? text, date, source: from ?? kind, isSecondHand };
    })
    .sort((one, other) => Number(one.isSecondHand) - Number(other.isSecondHand));
  return quotes.filter((quote, i) => !quotes.slice(0, i).some((other) => repeats(quote, other)));
}
