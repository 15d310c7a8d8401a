import type { Agent, User } from '@/lib/core/schemas/agent';

/** As the URL and the API take it: one user, the agent's own, or with neither all of them. */
export type Address = { user: string | null; own: true | null };

export interface Scope {
  address: Address;
  name: string;
  memories: number;
}

export const EVERYONE: Address = { user: null, own: null };
export const OWN: Address = { user: null, own: true };

export function addressOfUser(user: string | null): Address {
  return user === null ? OWN : { user, own: null };
}

export function isSameAddress(one: Address, other: Address): boolean {
  return one.user === other.user && one.own === other.own;
}

/** All users, the agent's own, then each user, the fullest first. */
export function listScopes(agent: Pick<Agent, 'memories' | 'ownMemories'>, users: User[]): Scope[] {
  return [
    { address: EVERYONE, name: 'All users', memories: agent.memories },
    { address: OWN, name: 'Agent’s own', memories: agent.ownMemories },
    ...users
      .toSorted((one, other) => other.memories - one.memories)
      .map(({ id, name, memories }) => ({ address: addressOfUser(id), name, memories })),
  ];
}

/** The single scope that holds the most memories, if any holds some. */
export function fullestScope(scopes: Scope[]): Scope | undefined {
  return scopes
    .filter(({ address, memories }) => memories > 0 && !isSameAddress(address, EVERYONE))
    .toSorted((one, other) => other.memories - one.memories)[0];
}

/** A recall is for one user at most, so "All users" stands for the fullest scope. */
export function recallAddress(address: Address, scopes: Scope[]): Address {
  return isSameAddress(address, EVERYONE) ? (fullestScope(scopes)?.address ?? OWN) : address;
}

/** An id that the API accepts, made from what a person calls an agent. */
export function agentIdOf(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}._]*/gu) ?? [];
  return [...words.join('-')].slice(0, 100).join('') || 'agent';
}
