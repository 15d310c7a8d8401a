import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import { addressOfUser, type Address } from '@/components/scope/scopes';
import { useOpenScope } from '@/components/scope/use-open-scope';
import { Chips } from '@/components/ui/chips';
import { shorten } from '@/lib/core/label';

const SHOWN_USERS = 6;
const NAME_CHARS = 24;

/** The quick way between the fullest users. The user picker has them all. */
export function ScopeChips({ address }: { address: Address }): ReactNode {
  const { agent, users, nameOfUser } = useScope();
  const open = useOpenScope();
  const fullest = users.slice(0, SHOWN_USERS).map(({ id }) => id);
  const shown = [...new Set([...fullest, address.user ?? [], null].flat())];
  const more = agent.users - (shown.length - 1);
  if (shown.length === 1) return null;
  return (
    <div className="mb-4 flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <Chips
        label="Whose memories"
        value={address.user}
        options={shown.map((user) => ({
          value: user,
          label: shorten(nameOfUser(user), NAME_CHARS),
        }))}
        onChange={(user) => open(addressOfUser(user))}
      />
      {more > 0 && (
        <span className="text-sm text-muted">{countOf(more, 'more user')} in the user picker</span>
      )}
    </div>
  );
}
