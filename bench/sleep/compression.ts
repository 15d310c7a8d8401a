import type { Memory } from '@/lib/core/schemas/memory';
import type { ReviewCounts } from '@/lib/core/schemas/review';
import { searchableText } from '@/lib/core/text/searchable';
import { printRow } from '../support/report';
import type { Target } from '../support/target';
import { printHeading } from './heading';
import { listKind } from './agent';

const COUNTED = ['episodes', 'facts', 'concepts', 'schemas', 'procedures', 'conflicts'] as const;

type Tally = Record<(typeof COUNTED)[number] | 'charsIn' | 'charsOut', number>;

/** Episodes in, concepts out. */
export async function reportCompression(
  target: Target,
  chats: readonly { agent: string }[],
): Promise<void> {
  printHeading('Compression', ...COUNTED, 'per concept', 'text kept');
  const tallies: Tally[] = [];
  for (const { agent } of chats) {
    tallies.push(await tally(target, agent));
    print(`chat ${tallies.length}`, tallies.slice(-1));
  }
  print('all', tallies);
}

async function tally(target: Target, agent: string): Promise<Tally> {
  const episodes = await listKind(target, agent, 'episode');
  const concepts = await listKind(target, agent, 'concept');
  const charsOf = (memories: Memory[]): number => memories.map(searchableText).join('').length;
  const counts = await target.call<ReviewCounts>('GET', `/agents/${agent}/reviews/counts`);
  return {
    episodes: episodes.length,
    facts: (await listKind(target, agent, 'fact')).length,
    concepts: concepts.length,
    schemas: (await listKind(target, agent, 'schema')).length,
    procedures: (await listKind(target, agent, 'procedure')).length,
    conflicts: counts.conflicts,
    charsIn: charsOf(episodes),
    charsOut: charsOf(concepts),
  };
}

function print(label: string, tallies: readonly Tally[]): void {
  const sum = (key: keyof Tally): number => tallies.reduce((total, each) => total + each[key], 0);
  printRow(
    label,
    ...COUNTED.map((key) => String(sum(key))),
    (sum('episodes') / sum('concepts')).toFixed(1),
    `${((100 * sum('charsOut')) / sum('charsIn')).toFixed(1)}%`,
  );
}
