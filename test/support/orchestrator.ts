import { takeTurn } from '@/lib/orchestrator/take-turn';
import type { TestApp } from './app';

export const BRIEF = `# A second bakery

We open in the harbour district in May.

## Flour

We need 400 kilos of rye flour a week from one mill. The flour price must be fixed for a year.

## Oven

The oven must bake 120 loaves an hour. The oven needs a gas line and a chimney permit.

## Mural

A painter should decorate the ceiling with seagulls.
`;

const KNOWLEDGE = {
  buyer: [
    'The Holm mill sells rye flour at 62 cents a kilo.',
    'The Holm mill fixes its flour price for six months at most.',
  ],
  fitter: [
    'A deck oven bakes 90 loaves an hour, and a rack oven 160.',
    'The chimney permit for our first oven took eleven weeks.',
  ],
};

/** A buyer who knows flour and a fitter who knows ovens. Gives their ids, which start with `team`. */
export async function hire(api: Pick<TestApp, 'put' | 'post'>, team: string) {
  for (const [name, facts] of Object.entries(KNOWLEDGE)) {
    await api.put(`/agents/${team}-${name}`, {
      name,
      persona: `You are the ${name}.`,
      settings: { autoSleep: false },
    });
    for (const content of facts) await api.post(`/agents/${team}-${name}/memories`, { content });
  }
  return [`${team}-buyer`, `${team}-fitter`];
}

/** A run of the built-in orchestrator's, whose turns the test takes in a worker's place. */
export async function execute(app: TestApp, request: object, client: Pick<TestApp, 'post'> = app) {
  const { id } = await client.post('/runs', { goal: 'Open a bakery', execute: true, ...request });
  const read = () => app.get(`/runs/${id}/state`);
  const task = async (key: string) => (await read()).tasks.find((each) => each.key === key);
  const turn = (signal = new AbortController().signal) => takeTurn(app.ctx, id, signal);
  return {
    id: id as string,
    read,
    task,
    turn,
    /** Takes turns until one changes nothing. */
    async settle() {
      for (let turns = 0; turns < 200; turns++) {
        const { revision } = await read();
        await turn();
        const after = await read();
        if (after.revision === revision) return after;
      }
      throw new Error('The run never came to rest.');
    },
    order: async (key: string, action: string, body?: object) =>
      app.post(`/tasks/${(await task(key)).id}/${action}`, body),
    result: async (key: string) => app.get(`/artifacts/${(await task(key)).artifacts.at(-1).id}`),
    log: async (): Promise<string> =>
      (await app.get(`/runs/${id}/log?limit=500`)).items.map(({ text }) => text).join('\n'),
  };
}
