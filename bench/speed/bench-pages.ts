import type { ApiDocument } from '@/lib/core/openapi/document';
import type { Page } from '@/lib/core/schemas/common';
import { visitPages } from '../features/visit-pages';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';

const CALLS = 20;
const VISITS = 5;

/** Below an agent: the calls that are no list, and the queries that a list needs or reads otherwise. */
const MORE_READS = [
  'memories?sort=oldest',
  'memories?sort=strength',
  'memories?sort=uses',
  'memories?sort=lastUsed',
  'memories?status=all',
  'memories?kind=concept',
  'memories?tag=written',
  'memories?conversation=c0',
  'memories?perspective=People',
  'memories?q=ladder',
  'memories?q=ladder&perspective=People',
  'timeline',
  'transcript?conversation=c0',
  'turns?conversation=c0',
  'graph?limit=60&faded=true&fill=true',
  'graph?kind=episode',
  'overview',
  'tiers',
  'tiers/memories?tier=overflow',
  'reviews/counts',
  'extraction',
];

/** Times what the dashboard asks for, each call after a write, and then its pages in a browser. */
export async function benchPages(target: Target, agent: string): Promise<void> {
  const { call } = target;
  await target.sql('VACUUM (ANALYZE)', []);
  const afterWrite = async (times: number, work: () => Promise<unknown>): Promise<number[]> => {
    const timesMs: number[] = [];
    const note = { kind: 'note', content: 'A write.', tags: ['written'] };
    while (timesMs.length < times) {
      await call('POST', `/agents/${agent}/memories`, note);
      timesMs.push(await timeMs(work));
    }
    return timesMs;
  };
  for (const { label, path } of await findReads(target, agent)) {
    printTimes(`GET ${label}`, await afterWrite(CALLS, () => call('GET', path)));
  }
  const body = { message: 'Who borrowed the ladder?' };
  printTimes(
    'POST chat',
    await afterWrite(CALLS, () => call('POST', `/agents/${agent}/chat`, body)),
  );

  const { pages, close } = await visitPages(target, agent);
  try {
    for (const { name, visit } of pages) {
      printTimes(`the page ${name}, until usable`, await afterWrite(VISITS, visit));
    }
  } finally {
    await close();
  }
}

/** Every list that the API describes: the installation's, the agent's, a concept's and a sleep's. */
export async function findReads(
  { call }: Target,
  agent: string,
): Promise<{ label: string; path: string }[]> {
  const firstOf = async (list: string): Promise<string | undefined> =>
    (await call<Page<{ id: string }>>('GET', `/agents/${agent}/${list}`)).items[0]?.id;
  const concept = await firstOf('memories?kind=concept&sort=strength');
  const sleep = await firstOf('sleeps');
  const { paths } = await call<ApiDocument>('GET', '/openapi.json');
  const lists = Object.entries(paths).flatMap(([path, { get }]) => {
    const query = get?.parameters.filter((parameter) => parameter.in === 'query') ?? [];
    const isList = query.some(({ name }) => name === 'limit');
    return isList && !query.some(({ required }) => required) ? path.replace('/api/v1', '') : [];
  });
  return [...lists, ...MORE_READS.map((read) => `/agents/{agent}/${read}`)]
    .toSorted()
    .map((template) => ({
      label: template.replace('/agents/{agent}/', ''),
      path: template
        .replace('{agent}', agent)
        .replace('/memories/{id}', `/memories/${concept}`)
        .replace('/sleeps/{id}', `/sleeps/${sleep}`),
    }))
    .filter(({ path }) => !path.includes('{'));
}
