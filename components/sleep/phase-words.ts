import type { Phase } from '@/lib/core/schemas/sleep';

export const PHASE_DOINGS: Record<Phase, string> = {
  learn: 'learning',
  tidy: 'tidying',
  fade: 'fading',
  arrange: 'arranging',
};
