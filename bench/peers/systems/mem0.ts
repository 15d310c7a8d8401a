import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Embedder } from '@/lib/embedding/embedder';
import { withEmbedder } from '../embedder';
import { installed } from '../install';
import { insertInBulk, withDatabase } from '../postgres';
import { RESULTS, spoken, type Scope, type Setup, type System } from '../system';

/** With `natural` it stems keywords, and with `compromise` it finds the entities in a query. */
const PACKAGES = [
  'mem0ai@3.3.1',
  'better-sqlite3@12.11.1',
  'pg@8.23.1',
  'natural@8.2.6',
  'compromise@14.21.0',
];
const USER = 'benchmark';
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

interface Results {
  results: { id: string; memory: string }[];
}

interface Memory {
  add(messages: { role: string; content: string }[], options: object): Promise<Results>;
  search(query: string, options: object): Promise<Results>;
  /** It has no public way to reach its SQLite file. */
  vectorStore: { db: { prepare(sql: string): { run(...values: unknown[]): void } } };
}

interface PgvectorMemory {
  /** It has no public way to end its connections. */
  vectorStore: { close(): Promise<void> };
  _entityStore?: { close(): Promise<void> };
}

/** Each scope gets a store of its own, because a search reads every user's rows. */
export const mem0: System = (setup, work) =>
  withEmbedder((embedder) => {
    let scopes = 0;
    return work(async () => {
      const dbPath = join(setup.folder, `vectors-${scopes++}.db`);
      const memory = await createMemory(setup, embedder, 'memory', { dbPath });
      return {
        ...callsOf(memory),
        settle: () => Promise.resolve(),
        copy(held, size) {
          const insert = memory.vectorStore.db.prepare(
            `INSERT INTO vectors SELECT lower(hex(randomblob(18))), vector, payload
             FROM vectors ORDER BY rowid LIMIT ?`,
          );
          for (let rows = held; rows < size; rows += held) insert.run(Math.min(held, size - rows));
          return Promise.resolve();
        },
      };
    });
  });

/** It makes no HNSW index unless it is told to. */
export function mem0OnPgvector({ hnsw }: { hnsw: boolean }): System {
  return (setup, work) =>
    withEmbedder((embedder) =>
      withDatabase(setup, async (connectionString, pool) => {
        const memories: PgvectorMemory[] = [];
        await work(async () => {
          const table = `memories_${memories.length}`;
          const config = { connectionString, collectionName: table, hnsw };
          const memory = await createMemory(setup, embedder, 'pgvector', config);
          memories.push(memory);
          const copies = `INSERT INTO ${table} SELECT gen_random_uuid(), vector, payload
            FROM generate_series(1, $1::int), ${table} ORDER BY generate_series LIMIT $2`;
          return {
            ...callsOf(memory),
            settle: async () => void (await pool.query('VACUUM (ANALYZE)')),
            copy: (held, size) =>
              insertInBulk(pool, copies, [Math.ceil(size / held) - 1, size - held]),
          };
        }).finally(async () => {
          for (const { vectorStore, _entityStore } of memories) {
            await Promise.all([vectorStore.close(), _entityStore?.close()]);
          }
        });
      }),
    );
}

async function createMemory(
  { folder }: Setup,
  embedder: Embedder,
  provider: string,
  config: object,
): Promise<Memory & PgvectorMemory> {
  const home = installed('mem0', [['npm', 'install', '--prefix=.', '--save-exact', ...PACKAGES]]);
  // It reads these as it loads.
  Object.assign(process.env, { MEM0_TELEMETRY: 'false', MEM0_DIR: folder });
  const library = createRequire(join(home, 'package.json'))('mem0ai/oss') as {
    Memory: new (config: object) => Memory & PgvectorMemory;
  };
  const embedQuery = async (text: string): Promise<number[]> =>
    Array.from((await embedder.embedQuery(text))!);
  const embedDocuments = (texts: string[]): Promise<number[][]> =>
    Promise.all(texts.map(embedQuery));
  const dimension = (await embedQuery(USER)).length;
  return new library.Memory({
    embedder: { provider: 'langchain', config: { model: { embedQuery, embedDocuments } } },
    vectorStore: { provider, config: { ...config, dimension, embeddingModelDims: dimension } },
    // It insists on a model, which `infer: false` never calls.
    llm: { provider: 'openai', config: { apiKey: 'unused', baseURL: 'http://unused.invalid' } },
    historyDbPath: join(folder, 'history.db'),
  });
}

function callsOf(memory: Memory): Pick<Scope, 'add' | 'search'> {
  // The messages of one call share their metadata, so it cannot hold their refs.
  const refs = new Map<string, string | undefined>();
  return {
    async add({ messages }) {
      // Its open-source edition refuses a timestamp, so the date goes in the text.
      const dated = messages.map((message) => ({
        role: message.role,
        content: spoken(message) + (message.at ? ` (${DAY.format(new Date(message.at))})` : ''),
      }));
      const { results } = await memory.add(dated, { userId: USER, infer: false });
      results.forEach(({ id }, i) => refs.set(id, messages[i]!.ref ?? undefined));
    },
    async search(query) {
      const { results } = await memory.search(query, { topK: RESULTS, filters: { user_id: USER } });
      return results.map(({ id, memory: text }) => ({ text, ref: refs.get(id) }));
    },
  };
}
