import { parseAsBoolean, parseAsString, useQueryStates, type UseQueryStatesReturn } from 'nuqs';

/** With neither `user` nor `own`, a page shows all of the agent's memories. */
const scopeParams = { agent: parseAsString, user: parseAsString, own: parseAsBoolean };

export function useScopeUrl(): UseQueryStatesReturn<typeof scopeParams> {
  return useQueryStates(scopeParams);
}

type Params = Record<string, string | boolean | null | undefined>;

/** A page's address with these parameters; those without a value are left out. */
export function hrefOf(pathname: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return `${pathname}?${new URLSearchParams(given).toString()}`;
}
