import type { Kind } from '@/lib/core/schemas/memory';

export const KIND_FILLS: Record<Kind, string> = {
  episode: 'bg-edge',
  fact: 'bg-meaning',
  concept: 'bg-spread',
  schema: 'bg-people',
  procedure: 'bg-dates',
  note: 'bg-words',
};
