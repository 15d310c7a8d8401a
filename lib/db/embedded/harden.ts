// What PGlite leaves out that a server needs. It reaches into the exact version that is pinned.
import { fsyncSync } from 'node:fs';
import type { Extension, PGlite } from '@electric-sql/pglite';
import { log } from '@/lib/system/log';

/** How PostgreSQL leaves its main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?(stream: { nfd: number }): number } };
}

function addFsync({ NODEFS }: NodeFileSystem): void {
  NODEFS.stream_ops.fsync = ({ nfd }): number => {
    fsyncSync(nfd);
    return 0;
  };
}

/**
 * Emscripten's file system has no fsync, so PostgreSQL's calls to it would do nothing. It has to be
 * there before PostgreSQL starts, because crash recovery ends with a checkpoint.
 */
export const realFsync: Extension = {
  name: 'fsync',
  setup: (_pglite, options: { preRun: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
};

/**
 * PGlite swallows a crash, such as a full disk or a stack overflow, and then hangs or carries on
 * with broken state. Ending the process lets the supervisor start one that recovers from the log.
 */
export function exitOnCrash(
  { Module: engine }: PGlite,
  lastFatalLine: () => string | undefined,
): void {
  const runOnce = engine._PostgresMainLoopOnce;
  engine._PostgresMainLoopOnce = (): void => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR_STATUS) throw error;
      log.error({ err: error, reason: lastFatalLine() }, 'The database crashed');
      process.exit(1);
    }
  };
}

/**
 * `execProtocolRawSync` also parses every reply, and keeps it for as long as the process lives. This
 * call does neither, and has done all its work by the time it returns its promise.
 */
export function execute(pglite: PGlite, messages: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  const onRawData = (bytes: Uint8Array): void => void chunks.push(bytes.slice());
  void pglite.execProtocolRawStream(messages, { syncToFs: false, onRawData });
  return Buffer.concat(chunks);
}
