import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { insertInBulk, withDatabase } from '../postgres';
import { RESULTS, spoken, type Scope, type System } from '../system';
import { withServer } from './hindsight-server';

/** It cuts longer messages into pieces of this length, each of which is a result. */
const CHUNK_CHARS = 3_000;
const CHARS_PER_TOKEN = 3;

interface Recalled {
  results: { id: string; text: string; metadata?: { ref?: string } | null }[];
}

export function hindsight({ reranks }: { reranks: boolean }): System {
  return (setup, work) =>
    withDatabase(setup, (databaseUrl, pool) => {
      const reranker = reranks ? setup.reranker : undefined;
      return withServer({ folder: setup.folder, databaseUrl, reranker }, (url) =>
        work(() => Promise.resolve(openBank(url, pool))),
      );
    });
}

function openBank(url: string, pool: pg.Pool): Scope {
  const bank = randomUUID();
  let longestChars = 0;
  async function post<Reply>(path: string, body: object): Promise<Reply> {
    const response = await fetch(`${url}/v1/default/banks/${bank}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }
  return {
    async add({ messages }) {
      const items = messages.map((message) => ({
        content: spoken(message),
        timestamp: message.at,
        metadata: { ref: message.ref ?? undefined },
      }));
      longestChars = Math.max(longestChars, ...items.map(({ content }) => content.length));
      await post('/memories', { items });
    },
    settle: async () => void (await pool.query('VACUUM (ANALYZE)')),
    copy: (held, size) => copyUnits(pool, bank, held, size),
    async search(query) {
      // It limits tokens, not results. This is room for ten messages of two pieces each.
      const chars = 2 * RESULTS * Math.min(longestChars, CHUNK_CHARS);
      const { results } = await post<Recalled>('/memories/recall', {
        query,
        max_tokens: Math.ceil(chars / CHARS_PER_TOKEN),
        include: { entities: null },
      });
      const messages = results.map(({ id, metadata }) => metadata?.ref ?? id);
      return results
        .filter((_, i) => messages.indexOf(messages[i]!) === i)
        .slice(0, RESULTS)
        .map(({ text, metadata }) => ({ text, ref: metadata?.ref }));
    },
  };
}

/** The copies get no links, which would be millions of rows. That spares its graph search work. */
async function copyUnits(pool: pg.Pool, bank: string, held: number, size: number): Promise<void> {
  const { rows } = await pool.query<{ columns: string }>(
    `SELECT string_agg(quote_ident(column_name), ', ') AS columns FROM information_schema.columns
     WHERE table_name = 'memory_units' AND column_name <> 'id' AND is_generated = 'NEVER'`,
  );
  const { columns } = rows[0]!;
  await insertInBulk(
    pool,
    `INSERT INTO memory_units (id, ${columns}) SELECT gen_random_uuid(), ${columns}
     FROM generate_series(1, $2::int), memory_units WHERE bank_id = $1
     ORDER BY generate_series LIMIT $3`,
    [bank, Math.ceil(size / held) - 1, size - held],
  );
}
