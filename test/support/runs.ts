import type { TestApp } from './app';

type Client = ReturnType<TestApp['as']>;

/** Creates a run, and gives ways to reach its tasks by key. A task's title is its key by default. */
export async function startRun(client: Client, tasks: object[], fields: object = {}) {
  const titled = tasks.map((task) => ({ title: (task as { key: string }).key, ...task }));
  const { id } = await client.post('/runs', { goal: 'Open the shop', tasks: titled, ...fields });
  const read = () => client.get(`/runs/${id}`);
  const task = async (key: string) => (await read()).tasks.find((each) => each.key === key);
  const pathOf = async (key: string) => `/tasks/${(await task(key)).id}`;
  return {
    id: id as string,
    read,
    task,
    pathOf,
    report: async (key: string, body: object) => client.post(`${await pathOf(key)}/reports`, body),
    order: async (key: string, action: string, body?: object) =>
      client.post(`${await pathOf(key)}/${action}`, body),
    log: async (): Promise<string[]> =>
      (await client.get(`/runs/${id}/log`)).items.map(({ text }) => text).reverse(),
  };
}

export function passMinutes(app: TestApp, minutes: number) {
  app.passDays(minutes / (24 * 60));
}
