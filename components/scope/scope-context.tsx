import { createContext, use, useMemo, type ReactNode } from 'react';
import { useLiveAgent } from '@/components/api/use-agents';
import { useUsers } from '@/components/api/use-users';
import type { Agent } from '@/lib/core/schemas/agent';
import { hrefOf, useScopeUrl } from './scope-url';
import {
  addressOfUser,
  EVERYONE,
  isSameAddress,
  listScopes,
  type Address,
  type Scope,
} from './scopes';

/** The agent and the scope that the pickers have chosen. */
interface ChosenScope extends Scope {
  agent: Agent;
  /** All that can be chosen; empty until the users have loaded. */
  scopes: Scope[];
  nameOfUser: (user: string | null) => string;
  /** A page's address within this scope. */
  href: (pathname: string, params?: Parameters<typeof hrefOf>[1]) => string;
}

const ScopeContext = createContext<ChosenScope | null>(null);

export function ScopeProvider(props: { agent: Agent; children: ReactNode }): ReactNode {
  const agent = useLiveAgent(props.agent);
  const { data: users } = useUsers(agent.id);
  const [{ user, own }] = useScopeUrl();

  const chosen = useMemo((): ChosenScope => {
    const address: Address = user || own ? addressOfUser(user || null) : EVERYONE;
    const scopes = users ? listScopes(agent, users) : [];
    const find = (wanted: Address): Scope =>
      (users ? scopes : listScopes(agent, [])).find((scope) =>
        isSameAddress(scope.address, wanted),
      ) ?? { address: wanted, name: wanted.user ?? '', memories: 0 };
    return {
      ...find(address),
      agent,
      scopes,
      nameOfUser: (id) => find(addressOfUser(id)).name,
      href: (pathname, params) => hrefOf(pathname, { agent: agent.id, ...address, ...params }),
    };
  }, [agent, users, user, own]);

  return <ScopeContext value={chosen}>{props.children}</ScopeContext>;
}

export function useScope(): ChosenScope {
  const chosen = use(ScopeContext);
  if (!chosen) throw new Error('useScope needs a ScopeProvider above it.');
  return chosen;
}
