import { hash } from 'node:crypto';

const list = (words: string): string[] => words.split(/,\s*/);

const SPEAKERS = list('Ines, Tomas');
const DEEDS =
  list(`repaired, ordered, painted, sold, borrowed, measured, cleaned, photographed, lost,
  returned, inspected, insured, packed, replaced, tested, donated, sketched, moved, tuned, rented`);
const QUALITIES =
  list(`old, blue, heavy, spare, wooden, broken, tiny, rusty, new, folding, electric,
  striped, second-hand, quiet, glass, narrow, wet, expensive, yellow, portable`);
const THINGS =
  list(`canoe, ladder, piano, tent, printer, kettle, bicycle, telescope, sofa, drill, loom,
  beehive, camera, trailer, stove, mirror, clock, lantern, boiler, easel, violin, freezer, gate, kite,
  wardrobe, router, anvil, saddle, aquarium, hammock, pump, radio, carpet, sledge, globe, awning`);
const PLACES =
  list(`harbour, market, library, garage, school, clinic, orchard, station, attic, quarry,
  theatre, bakery, depot, campsite, museum, workshop, island, chapel, brewery, airfield`);
const REASONS = list(`because the lease ends soon, before the rain came, as the landlord had asked,
  to help a neighbour, for the summer fair, although money is tight, after a long argument,
  while the children slept, since the guarantee had run out, and it took all afternoon`);
const SYLLABLES = list('ka, ro, mi, tun, vel, sa, dor, li, ben, os, pra, nu, gil, te, mar, zo');

/** The same for the same seed. */
function picker(seed: string): (items: string[]) => string {
  const bytes = hash('sha256', seed, 'buffer');
  let next = 0;
  return (items) => items[bytes.readUInt16LE(2 * next++) % items.length]!;
}

export function messageAt(i: number): { role: 'user'; speaker: string; content: string } {
  const pick = picker(`message ${i}`);
  const name = `K${pick(SYLLABLES).slice(1)}${pick(SYLLABLES)}${pick(SYLLABLES)}`;
  return {
    role: 'user',
    speaker: SPEAKERS[i % SPEAKERS.length]!,
    content: `I ${pick(DEEDS)} the ${pick(QUALITIES)} ${pick(THINGS)} at the ${pick(PLACES)} with ${name}, ${pick(REASONS)}.`,
  };
}

/** Questions about such messages, no two alike, so that no cache has seen one. */
export function* questions(): Generator<string, never> {
  const seen = new Set<string>();
  for (let i = 0; ; i++) {
    const pick = picker(`question ${i}`);
    const text = `Why has ${pick(SPEAKERS)} ${pick(DEEDS)} a ${pick(QUALITIES)} ${pick(THINGS)} near the ${pick(PLACES)}?`;
    if (!seen.has(text)) yield text;
    seen.add(text);
  }
}
