import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runDormouse, scratchFolder, startProduct, type Product } from '@/test/support/product';
import { ensure, type Feature } from './feature';
import { csvOf, transfer } from './files';
import { backUp } from './rest-transfer';
import type { Scene } from './scene';

/** Each command is a process of its own, timed from its launch to its exit. */
export async function cliDoor(scene: Scene): Promise<Feature[]> {
  const { url, key, agent, scale, stored: size, question } = scene;
  const home = await scratchFolder();
  scene.cleanUps.push(() => rm(home, { recursive: true }));
  const remote = { DORMOUSE_HOME: home, DORMOUSE_URL: url, DORMOUSE_KEY: key };
  const rows = 30 * scale;
  const sheet = join(home, 'sheet.csv');

  return [
    { name: '--help', size, run: () => dormouse(['--help'], remote) },
    { name: 'recall', size, run: () => dormouse(['recall', '-a', agent, question()], remote) },
    {
      name: 'import',
      size: [rows, 'rows'],
      prepare: () => writeFile(sheet, csvOf(scene, rows)).then(scene.addAgent),
      run: (id) => dormouse(['import', '-a', id, sheet], remote),
    },
    {
      name: 'export',
      size,
      run: () =>
        dormouse(['export', '-a', agent, join(home, `${crypto.randomUUID()}.jsonl`)], remote),
    },
    { name: 'sleep', size, run: () => dormouse(['sleep', '-a', agent], remote) },
    { name: 'doctor', size, run: () => dormouse(['doctor'], remote) },
    await starting(scene, home),
  ];
}

async function dormouse(args: string[], env: Record<string, string>): Promise<void> {
  const running = runDormouse(args, env);
  ensure((await running.ended) === 0, running.output());
}

/** On a copy of the scene's store, so that the scene itself stays up. */
async function starting(scene: Scene, folder: string): Promise<Feature> {
  const { id, name } = await backUp(scene);
  const home = join(folder, 'copy');
  await writeFile(join(folder, name), await transfer(scene, `/backups/${id}/file`));
  await dormouse(['restore', join(folder, name)], { DORMOUSE_HOME: home });
  let product: Product | undefined;
  const stop = async (): Promise<string> => String(await product?.stop());
  scene.cleanUps.push(stop);
  return {
    name: 'start, until ready',
    size: scene.stored,
    prepare: stop,
    run: async () => (product = await startProduct({ home })),
  };
}
