import type pg from 'pg';
import type { Settings } from '@/lib/core/settings';
import { connect } from '@/lib/db/client';
import { createCodec } from '@/lib/db/codec';
import { loadInstallation } from '@/lib/db/installation';
import { createLatencyLog } from '@/lib/db/latency-log';
import { createEmbedder, type EmbedderOptions } from '@/lib/embedding/create-embedder';
import type { Services } from './context';

export interface OpenServices {
  services: Services;
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Needs a migrated database. The embedder goes on loading in the background. */
export async function openServices(
  settings: Settings,
  databaseUrl: string,
  embedding?: EmbedderOptions,
): Promise<OpenServices> {
  const connection = connect(databaseUrl);
  const { db, pool } = connection;
  const secrets = await loadInstallation(db, settings).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  const codec = createCodec(secrets);
  const embedder = createEmbedder(settings, embedding);
  const latency = createLatencyLog(db);
  return {
    services: { settings, db, codec, embedder, latency, now: () => new Date() },
    pool,
    async close(): Promise<void> {
      await latency.flush();
      await embedder.close();
      await connection.close();
    },
  };
}
