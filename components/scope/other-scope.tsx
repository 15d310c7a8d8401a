import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { useScope } from './scope-context';
import { EVERYONE, fullestScope, isSameAddress, type Address } from './scopes';
import { useOpenScope } from './use-open-scope';

/** For a result that is empty in `searched`: the way to a scope that holds memories. */
export function OtherScope({ searched }: { searched: Address }): ReactNode {
  const { scopes } = useScope();
  const open = useOpenScope();
  const other = fullestScope(scopes.filter(({ address }) => !isSameAddress(address, searched)));
  if (!other || isSameAddress(searched, EVERYONE)) return null;
  return (
    <Button className="max-w-full" onClick={() => open(other.address)}>
      <span className="truncate">
        Switch to {other.name} ({countOf(other.memories, 'memory')})
      </span>
    </Button>
  );
}
