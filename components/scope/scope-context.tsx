import { createContext, use, useMemo, type ReactNode } from 'react';
import { useLiveAgent } from '@/components/api/use-agents';
import { useUsers } from '@/components/api/use-users';
import type { Agent, User } from '@/lib/core/schemas/agent';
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
  /**
   * False when no agent is open. In an empty installation, `agent` is then the one that a first write
   * would create. Under an address that names an unknown agent, it is the one that links lead to.
   */
  agentExists: boolean;
  /** The fullest scopes and the chosen one; empty until the users have loaded. */
  scopes: Scope[];
  /** The users among them. */
  users: User[];
  nameOfUser: (user: string | null) => string;
  /** A page's address within this scope. */
  href: (pathname: string, params?: Parameters<typeof hrefOf>[1]) => string;
}

const ScopeContext = createContext<ChosenScope | null>(null);

/** Users beyond these are found by search, and lists call them by their ids. */
const KNOWN_USERS = 200;

function useKnownUsers(agent: string, chosen: string | null, enabled: boolean): User[] | undefined {
  const fullest = useUsers(agent, { limit: KNOWN_USERS }, enabled).data;
  const isBeyond =
    !!chosen && !!fullest?.nextCursor && !fullest.items.some(({ id }) => id === chosen);
  const found = useUsers(agent, { q: chosen ?? '', limit: 1 }, isBeyond).data?.items[0];
  return useMemo(
    () => fullest && (isBeyond && found?.id === chosen ? [...fullest.items, found] : fullest.items),
    [fullest, isBeyond, found, chosen],
  );
}

interface ScopeProviderProps {
  agent: Agent;
  agentExists: boolean;
  children: ReactNode;
}

export function ScopeProvider({ agentExists, ...props }: ScopeProviderProps): ReactNode {
  const agent = useLiveAgent(props.agent, agentExists);
  const [{ user, own }] = useScopeUrl();
  const users = useKnownUsers(agent.id, user, agentExists);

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
      agentExists,
      scopes,
      users: users ?? [],
      nameOfUser: (id) => find(addressOfUser(id)).name,
      // Before there is an agent there are no users, so one that Chat has picked is not carried along.
      href: (pathname, params) =>
        hrefOf(pathname, { agent: agent.id, ...(agentExists && address), ...params }),
    };
  }, [agent, agentExists, users, user, own]);

  return <ScopeContext value={chosen}>{props.children}</ScopeContext>;
}

export function useScope(): ChosenScope {
  const chosen = use(ScopeContext);
  if (!chosen) throw new Error('useScope needs a ScopeProvider above it.');
  return chosen;
}
