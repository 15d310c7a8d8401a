import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';

const params = {
  course: parseAsString,
  round: parseAsInteger,
  answers: parseAsStringLiteral(['missed', 'all']).withDefault('missed'),
};

export function useCoursesUrl(): ReturnType<typeof useQueryStates<typeof params>> {
  return useQueryStates(params, { history: 'push' });
}
