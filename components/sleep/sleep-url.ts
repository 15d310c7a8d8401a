import {
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';
import { sectionSchema } from '@/lib/core/schemas/sleep';

const sleepParams = { sleep: parseAsString, section: parseAsStringLiteral(sectionSchema.options) };

export function useSleepUrl(): UseQueryStatesReturn<typeof sleepParams> {
  return useQueryStates(sleepParams, { history: 'push' });
}
