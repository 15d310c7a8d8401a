import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { embeddedPaths } from '@/lib/db/embedded/paths';
import { createPool } from '@/lib/db/pool';
import { startProduct } from '@/test/support/product';
import { createClient, type Client } from './client';

const POLL_MS = 200;

export interface TargetOptions {
  url?: string;
  databaseUrl?: string;
}

/** The Dormouse that a benchmark measures. */
export interface Target {
  url: string;
  key: string;
  call: Client;
  /** A new agent that sleeps only on request. */
  addAgent: () => Promise<string>;
  /** For what the API has no call for. Only an installation that the benchmark started allows it. */
  sql: (statement: string, values: unknown[]) => Promise<unknown>;
}

/** Runs `work` on the given installation, or on a new one in a scratch folder, and leaves nothing. */
export function withTarget(
  { url, databaseUrl }: TargetOptions,
  work: (target: Target) => Promise<void>,
): Promise<void> {
  return url ? onRunning(url, work) : onScratch(databaseUrl, work);
}

async function onRunning(url: string, work: (target: Target) => Promise<void>): Promise<void> {
  const key = process.env.DORMOUSE_ADMIN_KEY;
  if (!key) throw new Error('--url needs DORMOUSE_ADMIN_KEY.');
  const sql = (): Promise<never> => Promise.reject(new Error('This cannot run with --url.'));
  const agents: string[] = [];
  const target = await connect(url, key, sql, agents);
  try {
    await work(target);
  } finally {
    for (const agent of agents) await target.call('DELETE', `/agents/${agent}`);
  }
}

async function onScratch(
  databaseUrl: string | undefined,
  work: (target: Target) => Promise<void>,
): Promise<void> {
  const embedding = Object.entries(process.env).filter(([name]) =>
    name.startsWith('DORMOUSE_EMBEDDING_'),
  ) as [string, string][];
  const product = await startProduct({
    env: { ...Object.fromEntries(embedding), DATABASE_URL: databaseUrl ?? '' },
  });
  // It runs in a process group of its own, which Ctrl-C does not reach.
  process.once('SIGINT', () => void product.stop().then(() => process.exit(130)));
  const pool = createPool(databaseUrl ?? embeddedPaths(product.home).url);
  try {
    await work(await connect(product.url, product.adminKey, pool.query.bind(pool), []));
  } finally {
    await pool.end();
    await product.stop();
  }
}

async function connect(
  url: string,
  key: string,
  sql: Target['sql'],
  agents: string[],
): Promise<Target> {
  await embedderReady(url);
  const call = createClient(url, key);
  async function addAgent(): Promise<string> {
    const agent = `bench-${randomUUID()}`;
    await call('PUT', `/agents/${agent}`, { settings: { autoSleep: false } });
    agents.push(agent);
    return agent;
  }
  return { url, key, call, sql, addAgent };
}

async function embedderReady(url: string): Promise<void> {
  for (;;) {
    const response = await fetch(new URL('/api/health', url));
    const { embedder } = (await response.json()) as { embedder: string };
    if (embedder === 'ready') return;
    if (embedder !== 'loading') throw new Error('The embedding model is unavailable.');
    await setTimeout(POLL_MS);
  }
}
