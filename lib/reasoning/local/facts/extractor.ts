import type { Extractor } from '../../extraction';

/** Language rules. The tagger and its word lists load when the first message is read. */
export const localExtractor: Extractor = {
  excerptLimits: { messages: 50, chars: 100_000 },
  async extract(excerpt, signal) {
    const { readExcerpt } = await import('./read-excerpt');
    return readExcerpt(excerpt, signal);
  },
};
