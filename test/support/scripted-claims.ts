import type { ExtractionAnswer, ExtractionInput } from '@/lib/reasoning/model/extraction/format';

/** A script that finds one fact in each message: its author likes its last word. */
export function aFactEach({ messages }: ExtractionInput): { answer: ExtractionAnswer } {
  const claims = messages.map(({ id = '', author, text }) => {
    const value = text.match(/\w+/g)?.at(-1) ?? '';
    return {
      type: 'assertion' as const,
      message: id,
      content: `${author?.name} likes ${value}.`,
      subject: author?.subject ?? '',
      attribute: 'likes',
      value,
      negated: false,
      oneValued: false,
      important: false,
      validFrom: null,
      validTo: null,
      contradicts: [],
    };
  });
  return { answer: { claims } };
}
