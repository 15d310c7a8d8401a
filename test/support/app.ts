import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { asWorker } from '@/lib/access/context';
import { openServices } from '@/lib/access/open-services';
import { createApi } from '@/lib/api/app';
import { DAY_MS } from '@/lib/core/durations';
import { parseSettings } from '@/lib/core/settings';
import { startWorker, type Worker } from '@/workers/main';
import { startTestDatabase } from './database';

export const ADMIN_KEY = 'an-admin-key-for-tests-0123456789abcdef';
export const ORIGIN = 'http://127.0.0.1:3000';

/** Settings under which no model can be loaded, so that search goes by keyword. */
export const NO_EMBEDDER = { DORMOUSE_EMBEDDING_MODEL: '/no/such/folder' };

export interface AppOptions {
  env?: Record<string, string>;
  /** Another app's `databaseUrl`, to play a second process on the same database. */
  databaseUrl?: string;
  /** Whether to run a worker in this process. */
  worker?: boolean;
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** The whole API in this process, on a real database, with a clock that tests can move. */
export async function startApp({ env, databaseUrl, worker: withWorker }: AppOptions = {}) {
  const database = databaseUrl ? undefined : await startTestDatabase();
  const url = databaseUrl ?? database!.url;
  const { cache } = envPaths('dormouse', { suffix: '' });
  const home = await mkdtemp(join(tmpdir(), 'dormouse-home-'));
  const settings = parseSettings(
    { DORMOUSE_ADMIN_KEY: ADMIN_KEY, ...env },
    { DORMOUSE_HOME: home, DORMOUSE_MODELS: cache },
  );
  const opened = await openServices(settings, url);
  let aheadMs = 0;
  const services = { ...opened.services, now: () => new Date(Date.now() + aheadMs) };
  await services.embedder.settled();
  const api = await createApi(services);
  let worker: Worker | undefined = withWorker
    ? await startWorker(services, opened.pool)
    : undefined;

  /** A raw request, with no key unless `init` has one. */
  function request(path: string, init: RequestInit = {}) {
    const headers = new Headers(init.headers);
    if (!headers.has('host')) headers.set('host', new URL(ORIGIN).host);
    return api.fetch(new Request(ORIGIN + path, { ...init, headers }));
  }

  /** Calls below /api/v1. `send` gives any answer; the others throw unless it is a success. */
  function as(key: string) {
    async function send(method: string, path: string, body?: unknown) {
      const response = await request(`/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    }
    const succeed = (method: string) => async (path: string, body?: unknown) => {
      const reply = await send(method, path, body);
      if (reply.status >= 300) {
        throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
      }
      return reply.body;
    };
    return {
      send,
      get: succeed('GET'),
      post: succeed('POST'),
      put: succeed('PUT'),
      patch: succeed('PATCH'),
      delete: succeed('DELETE'),
    };
  }

  async function stopWorker() {
    await worker?.stop();
    worker = undefined;
  }

  return {
    ...as(ADMIN_KEY),
    as,
    request,
    databaseUrl: url,
    /** For calling operations directly, as the worker does. */
    ctx: asWorker(services),
    passDays(days: number) {
      aheadMs += days * DAY_MS;
    },
    async startWorker() {
      worker ??= await startWorker(services, opened.pool);
    },
    stopWorker,
    async stop() {
      await stopWorker();
      await api.close();
      await opened.close();
      await database?.stop();
      await rm(home, { recursive: true, force: true });
    },
  };
}
