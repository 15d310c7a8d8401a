import type pg from 'pg';
import type { Settings } from '@/lib/core/settings';
import { connect } from '@/lib/db/client';
import { createCodec } from '@/lib/db/codec';
import { loadInstallation } from '@/lib/db/installation';
import { createLatencyLog } from '@/lib/db/latency-log';
import { BACKGROUND } from '@/lib/db/pool';
import { createEmbedder } from '@/lib/embedding/create-embedder';
import type { Services } from './context';

export interface OpenServices {
  services: Services;
  pool: pg.Pool;
  close(): Promise<void>;
}

export interface ServiceOptions {
  /** Nobody waits on this process, so it makes way for those that answer requests. */
  isBackground?: boolean;
}

/** Needs a migrated database. The embedder goes on loading in the background. */
export async function openServices(
  settings: Settings,
  databaseUrl: string,
  { isBackground }: ServiceOptions = {},
): Promise<OpenServices> {
  const connection = connect(databaseUrl, isBackground ? { application_name: BACKGROUND } : {});
  const { db, pool } = connection;
  const secrets = await loadInstallation(db, settings).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  const codec = createCodec(secrets);
  const embedder = createEmbedder(settings, { rests: isBackground });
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
