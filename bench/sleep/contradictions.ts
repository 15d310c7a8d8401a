import type { Memory } from '@/lib/core/schemas/memory';
import type { Review } from '@/lib/core/schemas/review';
import { printRow } from '../support/report';
import { sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import { printHeading } from './heading';
import { listAll, say } from './agent';
import { COMPATIBLE, CONFLICTING, type Pair } from './pairs';

const ROUNDS = 4;

type Fate = 'replaced' | 'in Review' | 'left';

/** Stores a sentence, and gives the id of the memory that holds it. */
type Door = (target: Target, agent: string, content: string) => Promise<string | undefined>;

const DOORS: Record<string, Door> = {
  'as messages': async (target, agent, content) => (await say(target, agent, [content]))[0]?.id,
  'as plain facts': async ({ call }, agent, content) =>
    (await call<Memory>('POST', `/agents/${agent}/memories`, { content })).id,
};

/** Contradictions left over time. Each round contradicts the one before, and nobody decides a review. */
export async function reportContradictions(target: Target): Promise<void> {
  for (const [name, door] of Object.entries(DOORS)) {
    const columns = ['planted', 'left before', 'replaced', 'in Review', 'left after', 'false'];
    printHeading(`Contradictions, ${name}`, ...columns);
    const agent = await target.addAgent();
    const ids = new Map<string, string | undefined>();
    for (let round = 0; round <= ROUNDS; round++) {
      const pairsOf = (at: number): Pair[] =>
        [CONFLICTING, COMPATIBLE].flatMap((pairs) =>
          upTo(pairs, at + 1).slice(upTo(pairs, at).length),
        );
      const said = [
        ...pairsOf(round - 1).map((pair) => pair[1]),
        ...pairsOf(round).map((pair) => pair[0]),
      ];
      for (const sentence of said) ids.set(sentence, await door(target, agent, sentence));
      const before = await readFates(target, agent, ids);
      await sleepOnce(target, agent);
      const after = await readFates(target, agent, ids);
      const [planted, harmless] = [upTo(CONFLICTING, round), upTo(COMPATIBLE, round)];
      const count = (fate: Fate, fateOf = after): number =>
        planted.filter((pair) => fateOf(pair) === fate).length;
      const cells = [
        planted.length,
        count('left', before),
        count('replaced'),
        count('in Review'),
        count('left'),
        harmless.filter((pair) => after(pair) !== 'left').length,
      ];
      if (round > 0) printRow(`round ${round}`, ...cells.map(String));
    }
  }
}

function upTo(pairs: readonly Pair[], round: number): Pair[] {
  return pairs.slice(0, (Math.max(0, round) * pairs.length) / ROUNDS);
}

async function readFates(
  target: Target,
  agent: string,
  ids: ReadonlyMap<string, string | undefined>,
): Promise<(pair: Pair) => Fate> {
  const path = `/agents/${agent}`;
  const replaced = await listAll<Memory>(target, `${path}/memories?kind=fact&status=superseded`);
  const reviews = await listAll<Review>(target, `${path}/reviews?type=conflict`);
  const holds = ({ id, sources }: Memory, sentence: string): boolean =>
    [id, ...sources].includes(ids.get(sentence) ?? '');
  return (pair) => {
    if (replaced.some((fact) => !fact.merged && holds(fact, pair[0]))) return 'replaced';
    const isRaised = reviews.some(({ older, newer }) =>
      pair.every((sentence) => holds(older.memory, sentence) || holds(newer.memory, sentence)),
    );
    return isRaised ? 'in Review' : 'left';
  };
}
