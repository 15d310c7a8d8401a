import type { Extractor } from '../../extraction';

export const localExtractor: Extractor = {
  excerptLimits: { messages: 50, chars: 100_000 },
  extract: () => Promise.resolve([]),
};
