import { execFile } from 'node:child_process';
import { symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { folderWith, TINY_MODEL } from '@/test/support/tiny-model';

it.each([
  ['left open', ''],
  ['still at work', 'embedder.embedPassages(Array(1e4).fill("cat")); process.exit(0);'],
])(
  'runs from a bundle, and lets the process end when %s',
  async (_, ending) => {
    const folder = await folderWith(TINY_MODEL);
    await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const outfile = join(folder, 'bundle.mjs');
    const contents = `
    import { createEmbedder } from './lib/embedding/create-embedder';
    const embedder = createEmbedder(process.env);
    await embedder.settled();
    console.log((await embedder.embedQuery('cat')).length);
    ${ending}`;
    await build({
      stdin: { contents, resolveDir: resolve() },
      outfile,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      // This is what would put a compiler's helper into the source of the thread.
      keepNames: true,
    });
    const env = { ...process.env, DORMOUSE_EMBEDDING_URL: '', DORMOUSE_EMBEDDING_MODEL: folder };
    const output = await promisify(execFile)(process.execPath, [outfile], { env });
    expect(output).toEqual({ stdout: '7\n', stderr: '' });
  },
  30_000,
);
