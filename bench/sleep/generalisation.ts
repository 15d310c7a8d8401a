import type { Memory } from '@/lib/core/schemas/memory';
import type { Recall } from '@/lib/core/schemas/recall';
import { printRow } from '../support/report';
import { sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import { printHeading } from './heading';
import { listKind, say } from './agent';
import { BACKGROUND, CASES, UNRELATED, type Case } from './examples';

const TOP = 3;

/** Specific examples in: is the concept formed, and recalled for a new, related question? */
export async function reportGeneralisation(target: Target): Promise<void> {
  printHeading('Generalisation', 'cases', 'formed', 'recalled', `in top ${TOP}`, 'no sleep');
  const missed: string[] = [];
  for (const [name, cases] of Object.entries(CASES)) {
    const outcomes: boolean[][] = [];
    for (const each of cases) {
      const outcome = await tryCase(target, each);
      outcomes.push(outcome);
      if (!outcome[1])
        missed.push(`${outcome[0] ? 'not recalled' : 'not formed'}: ${each.said.join(' ')}`);
    }
    const totals = outcomes[0]?.map((_, i) => outcomes.filter((outcome) => outcome[i]).length);
    printRow(name, ...[cases.length, ...(totals ?? [])].map(String));
  }
  let invented = 0;
  for (const said of UNRELATED) {
    const agent = await target.addAgent();
    const episodes = await say(target, agent, [...said, ...BACKGROUND]);
    await sleepOnce(target, agent);
    const examples = await withFacts(target, agent, episodes.slice(0, said.length));
    const concepts = await listKind(target, agent, 'concept');
    invented += Number(concepts.some(({ sources }) => sources.every((id) => examples.has(id))));
  }
  printRow('unrelated examples', String(UNRELATED.length), String(invented));
  for (const line of missed) console.log(line);
}

/** The last is whether, before any sleep, the question recalls one of the examples. */
async function tryCase(target: Target, { said, category, question }: Case): Promise<boolean[]> {
  const agent = await target.addAgent();
  const episodes = await say(target, agent, [...said, ...BACKGROUND]);
  const examples = await withFacts(target, agent, episodes.slice(0, said.length));
  const recall = async (): Promise<string[]> => {
    const request = { query: question, dryRun: true };
    const { results } = await target.call<Recall>('POST', `/agents/${agent}/recall`, request);
    return results.map(({ id }) => id);
  };
  const awake = await recall();
  await sleepOnce(target, agent);
  const concepts = await listKind(target, agent, 'concept');
  const concept = concepts.find(({ label }) => category.test(label ?? ''));
  const rank = concept ? (await recall()).indexOf(concept.id) : -1;
  return [
    Boolean(concept),
    rank >= 0,
    rank >= 0 && rank < TOP,
    awake.some((id) => examples.has(id)),
  ];
}

async function withFacts(target: Target, agent: string, episodes: Memory[]): Promise<Set<string>> {
  const ids = episodes.map(({ id }) => id);
  const facts = await listKind(target, agent, 'fact');
  const drawn = facts.filter(({ sources }) => sources.some((id) => ids.includes(id)));
  return new Set([...ids, ...drawn.map(({ id }) => id)]);
}
