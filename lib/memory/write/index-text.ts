import { setImmediate } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import type { StoredAgent } from '@/lib/agents/stored-agent';
import { askingTermsOf } from '@/lib/core/facts/asking';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { indexTermsOf } from '@/lib/core/text/index-terms';
import { splitPassages, type Span } from '@/lib/core/text/passages';
import { embeddingText, searchableText } from '@/lib/core/text/searchable';
import { centroid } from '@/lib/core/vectors';
import type { Codec } from '@/lib/db/codec';
import { perspectiveScale, type Bearings } from '@/lib/reasoning/weigh-perspectives';
import type { MemoryDraft } from './drafts';

interface IndexedPassage extends Span {
  terms: Buffer;
  embeddingText: string;
  vector?: Float32Array;
}

export interface IndexedText {
  passages: IndexedPassage[];
  /** Empty until there are vectors. */
  bearings: Bearings;
}

/** Text that was not prepared is indexed on the spot, by keywords only. */
export type TextIndex = (state: MemoryState) => IndexedText;

function textKey(state: MemoryState): string {
  return JSON.stringify([
    state.speaker,
    state.attribute,
    state.label ?? state.title,
    searchableText(state),
  ]);
}

export function needsIndexing({ before, after }: MemoryDraft): boolean {
  return !before || textKey(before.state) !== textKey(after);
}

function indexKeywords(codec: Codec, state: MemoryState): IndexedText {
  const text = searchableText(state);
  const passages = splitPassages(text).map((span) => {
    const passage = text.slice(span.start, span.end);
    const said = indexTermsOf(passage, state.speaker);
    const terms = [...said, ...askingTermsOf(state.attribute).filter((t) => !said.includes(t))];
    const packed = Buffer.alloc(terms.length * 4);
    terms.forEach((term, i) => packed.writeUInt32LE(codec.term(term), i * 4));
    return { ...span, terms: packed, embeddingText: embeddingText(state, passage) };
  });
  return { passages, bearings: {} };
}

/** The slow part of a write, done before its transaction: terms, vectors and perspectives. */
export async function prepareIndex(
  ctx: Context,
  agent: StoredAgent,
  drafts: readonly MemoryDraft[],
  embeds: boolean,
): Promise<TextIndex> {
  const texts = new Map<string, IndexedText>();
  for (const { after } of drafts.filter(needsIndexing)) {
    texts.set(textKey(after), indexKeywords(ctx.codec, after));
    await setImmediate();
  }
  const passages = [...texts.values()].flatMap((text) => text.passages);
  const weigh =
    embeds && passages.length > 0 && (await perspectiveScale(ctx.embedder, agent.perspectives));
  const vectors = weigh && (await ctx.embedder.embedPassages(passages.map((p) => p.embeddingText)));
  if (vectors) {
    passages.forEach((passage, i) => (passage.vector = vectors[i]));
    for (const text of texts.values()) {
      text.bearings = weigh(
        centroid(text.passages.flatMap(({ vector }) => (vector ? [vector] : []))),
      );
    }
  }
  return (state) => texts.get(textKey(state)) ?? indexKeywords(ctx.codec, state);
}
