export const EXCERPT_CHARS = 4_000;

const SAMPLES = 4;

/** A long text's opening and evenly spaced samples of the rest, so that reading it costs a fixed amount. */
export function excerptOf(text: string, maxChars: number = EXCERPT_CHARS): string {
  if (text.length <= maxChars) return text;
  const openingChars = Math.floor(maxChars / 2);
  const sampleChars = Math.floor(openingChars / SAMPLES);
  const strideChars = (text.length - openingChars) / SAMPLES;
  const samples = Array.from({ length: SAMPLES }, (_, i) => {
    const end = Math.round(openingChars + strideChars * (i + 1));
    return text.slice(end - sampleChars, end);
  });
  // A cut can split a surrogate pair, which the model's API refuses.
  return [text.slice(0, openingChars), ...samples].join('…\n…').replace(/\p{Cs}/gu, '');
}
