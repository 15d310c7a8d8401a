import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { Db } from '@/lib/db/client';
import { version } from '@/package.json';
import { FORMAT, FORMAT_VERSION, lineOf, type Header } from '../file/format';
import { writeBackupFile } from '../file/write-file';
import { readTable } from './read-table';
import { withSnapshot } from './snapshot';

interface DumpOrder extends Pick<Header, 'trigger' | 'storeId'> {
  path: string;
  now(): Date;
  /** Called after each slice. It can throw to give up, which leaves no file. */
  onProgress(share: number, header: Header): Promise<void> | void;
}

export interface Dumped {
  header: Header;
  bytes: number;
  fingerprint: string;
}

/** Writes the store as it is at one moment, while others go on using it. */
export function dumpStore(db: Db, order: DumpOrder): Promise<Dumped> {
  return withSnapshot(db, async (snapshot) => {
    const header: Header = {
      format: FORMAT,
      version: FORMAT_VERSION,
      dormouse: version,
      // Taken once the snapshot stands, so that nothing in the backup is later than this.
      at: order.now().toISOString(),
      trigger: order.trigger,
      storeId: order.storeId,
      ...snapshot.facts,
    };
    const fingerprint = createHash('sha256').update(header.migrations.join());
    const blocks = snapshot.tables.reduce((sum, table) => sum + table.blocks, 0);

    async function* text(): AsyncGenerator<string> {
      yield lineOf(header);
      for (const job of snapshot.jobs) yield lineOf({ job });
      let blocksBefore = 0;
      for (const table of snapshot.tables) {
        yield lineOf({ table: table.name, columns: table.columns.map(({ name }) => name) });
        let digest = 0n;
        for await (const slice of readTable(snapshot, table)) {
          yield slice.text;
          digest += slice.digest;
          await order.onProgress((blocksBefore + slice.blocksDone) / blocks, header);
        }
        fingerprint.update(`${table.name}:${digest};`);
        blocksBefore += table.blocks;
      }
      await snapshot.confirm();
    }

    await writeBackupFile(order.path, text());
    const { size: bytes } = await stat(order.path);
    return { header, bytes, fingerprint: fingerprint.digest('hex') };
  });
}
