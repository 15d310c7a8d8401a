import type { Db } from './client';

/** State that a process keeps for as long as its connection to a database. */
export function perDatabase<State>(create: () => State): (holder: { db: Db }) => State {
  const states = new WeakMap<Db, State>();
  return ({ db }) => {
    const state = states.get(db) ?? create();
    states.set(db, state);
    return state;
  };
}
