import type { Services } from '@/lib/access/context';
import type { Db } from '@/lib/db/client';

/** State that a process keeps for as long as its connection to a database. */
export function perDatabase<State>(create: () => State): (services: Services) => State {
  const states = new WeakMap<Db, State>();
  return ({ db }) => {
    const state = states.get(db) ?? create();
    states.set(db, state);
    return state;
  };
}
