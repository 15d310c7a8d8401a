import { parseAsString, useQueryStates } from 'nuqs';
import { useScopeUrl } from './scope-url';
import type { Address } from './scopes';

/** Parameters that hold the id of something inside a scope. */
const insideScope = {
  memory: parseAsString,
  around: parseAsString,
  recall: parseAsString,
  conversation: parseAsString,
  transcript: parseAsString,
  with: parseAsString,
  start: parseAsString,
  topic: parseAsString,
  link: parseAsString,
  box: parseAsString,
  pair: parseAsString,
};

/** Moves to another scope of this agent. Filters come along; what was selected stays behind. */
export function useOpenScope(): (address: Address) => void {
  const [, setScope] = useScopeUrl();
  const [, setInside] = useQueryStates(insideScope);
  return (address) => {
    void setInside(null);
    void setScope(address, { history: 'push' });
  };
}
