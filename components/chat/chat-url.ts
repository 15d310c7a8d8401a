import { parseAsBoolean, parseAsString, useQueryStates, type UseQueryStatesReturn } from 'nuqs';

const chatParams = { conversation: parseAsString, compare: parseAsBoolean.withDefault(false) };

export function useChatUrl(): UseQueryStatesReturn<typeof chatParams> {
  return useQueryStates(chatParams);
}
