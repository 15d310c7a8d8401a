import { join } from 'node:path';
import { runCli } from '@/lib/cli/run-cli';

// This file runs as dist/main.js, as far below the package's folder as it is here.
const root = join(import.meta.dirname, '..');

await runCli(
  {
    root,
    entry: join(root, 'bin', 'dormouse.mjs'),
    async startWorker({ services, pool }) {
      return (await import('@/workers/main')).startWorker(services, pool);
    },
  },
  process.argv.slice(2),
);
