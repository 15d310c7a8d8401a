/** One thing that a message did to memory. */
export interface Effect {
  type: 'learned' | 'confirmed' | 'changed' | 'forgotten';
  /** The new, repeated or forgotten memory. Null when something merely ended. */
  memory: string | null;
  /** What it replaced or ended; for `forgotten`, what went to the trash with it. */
  others: string[];
}

export interface Learned {
  effects: Effect[];
  /** Set when a request to forget had no sure match: the memories that it may have meant. */
  unsureToForget: string[] | null;
}

export function joinLearned(all: readonly Learned[]): Learned {
  const unsure = all.flatMap(({ unsureToForget }) => (unsureToForget ? [unsureToForget] : []));
  return {
    effects: all.flatMap(({ effects }) => effects),
    unsureToForget: unsure.length > 0 ? unsure.flat() : null,
  };
}
