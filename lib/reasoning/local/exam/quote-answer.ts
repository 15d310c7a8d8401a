import { statementsOf } from '@/lib/core/courses/prose';
import { termsOf } from '@/lib/core/text/terms';
import { dot } from '@/lib/core/vectors';
import type { Embedder } from '@/lib/embedding/embedder';
import type { ExamReply, Material } from '../../examining';

/** A sentence with this share of the question's words needs no second opinion from its meaning. */
const PLAIN_MATCH = 0.8;
const WEIGHED_BY_MEANING = 12;
const MEANING_WEIGHT = 2;
/** What a word counts for when only the memory's title has it. */
const TITLE_SHARE = 0.4;
const RANK_STEP = 0.05;
const CARRIES_ON = /^(it|its|this|that|these|they|otherwise)\b/i;

interface Quote {
  text: string;
  next?: string;
  memory: number;
  score: number;
}

/** Quotes the one sentence that fits the question best, with the next if that carries it on. */
export async function quoteAnswer(
  embedder: Embedder,
  question: string,
  memories: Material[],
): Promise<ExamReply | null> {
  const quotes = scoreByWords(question, memories);
  const [best] =
    (quotes[0]?.score ?? 1) >= PLAIN_MATCH ? quotes : await byMeaning(embedder, question, quotes);
  if (!best || best.score <= 0) return null;
  const answer = CARRIES_ON.test(best.next ?? '') ? `${best.text} ${best.next}` : best.text;
  return { answer, used: [best.memory] };
}

function bestFirst(quotes: Quote[]): Quote[] {
  return quotes.sort((one, other) => other.score - one.score);
}

function scoreByWords(question: string, memories: Material[]): Quote[] {
  const all = memories.flatMap(({ title, text }, memory) => {
    const titled = new Set(termsOf(title));
    return statementsOf(text).map((each, i, statements) => ({
      text: each,
      next: statements[i + 1],
      memory,
      titled,
      terms: new Set(termsOf(each)),
    }));
  });
  const weights = [...new Set(termsOf(question))].map((term) => {
    const holders = all.filter(({ terms }) => terms.has(term)).length;
    return { term, weight: Math.log(1 + all.length / Math.max(1, holders)) };
  });
  const total = weights.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return bestFirst(
    all.map(({ terms, titled, ...quote }) => {
      const held = weights.reduce(
        (sum, { term, weight }) =>
          sum + weight * (terms.has(term) ? 1 : titled.has(term) ? TITLE_SHARE : 0),
        0,
      );
      return { ...quote, score: held / total - quote.memory * RANK_STEP };
    }),
  );
}

async function byMeaning(embedder: Embedder, question: string, quotes: Quote[]): Promise<Quote[]> {
  const some = quotes.slice(0, WEIGHED_BY_MEANING);
  const asked = await embedder.embedQuery(question);
  const vectors = await embedder.embedPassages(some.map(({ text }) => text));
  if (!asked || !vectors) return quotes;
  return bestFirst(
    some.map((quote, i) => ({
      ...quote,
      score: quote.score + MEANING_WEIGHT * dot(asked, vectors[i]!),
    })),
  );
}
