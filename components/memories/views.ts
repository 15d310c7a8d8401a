import {
  parseAsBoolean,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { parseAsTime } from './filters';

const viewParams = {
  view: parseAsStringLiteral(['list', 'timeline', 'conversations']).withDefault('list'),
  /** The timeline's bars are running totals. */
  running: parseAsBoolean.withDefault(false),
  /** The time that the timeline shows, when that is not all. */
  zoomFrom: parseAsTime,
  zoomTo: parseAsTime,
  /** The conversation that is being read, its user, and the first position shown. */
  transcript: parseAsString,
  with: parseAsString,
  start: parseAsInteger.withDefault(0),
};

export function useView(): UseQueryStatesReturn<typeof viewParams> {
  return useQueryStates(viewParams, { history: 'push' });
}

const MESSAGES_BEFORE = 20;

/** The parameters of the Memories page that open a conversation, near a position in it. */
export function transcriptParams({
  conversation,
  user,
  position = 0,
}: Pick<MemoryState, 'conversation' | 'position'> & { user: string | null }): Record<
  string,
  string | null | undefined
> {
  const start = position > MESSAGES_BEFORE ? String(position - MESSAGES_BEFORE) : null;
  return { view: 'conversations', transcript: conversation, with: user, start };
}
