import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isDone, prepare } from './prepare.mjs';

const CLI = join(import.meta.dirname, '..', 'bin', 'dormouse.mjs');

prepare('server');
if (!process.argv.includes('--dev') && !isDone('pages')) {
  // What would stop the start is better heard before the long build than after it.
  const { status } = spawnSync(process.execPath, [CLI, 'start', '--check'], { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
  prepare('pages');
}

// In this same process, so that a signal sent to npm reaches the supervisor.
process.argv.splice(2, 0, 'start');
await import('../bin/dormouse.mjs');
