import type { Backup } from '@/lib/core/schemas/backup';
import type { Import } from '@/lib/core/schemas/import';
import { ensure, type Feature, type Size } from './feature';
import { chatExportOf, csvOf, documentOf, transfer } from './files';
import { workerIdle, type Scene } from './scene';

export async function backUp({ call }: Scene): Promise<Backup> {
  const backup = await call<Backup>('POST', '/backups', { wait: true });
  ensure(backup.bytes, backup);
  return backup;
}

/** Whole agents, users and files. An import is timed until all of it can be found by meaning. */
export function restTransfer(scene: Scene): Feature[] {
  const { call, agent, scale, stored } = scene;
  const [erased, audited] = [20 * scale, 50 * scale];

  const importing = (filename: string, size: Size, textOf: typeof csvOf): Feature => ({
    name: `import ${filename}`,
    size,
    prepare: scene.addAgent,
    async run(id) {
      const path = `/agents/${id}/imports?filename=${filename}&wait=true`;
      const reply = await transfer(scene, path, Buffer.from(textOf(scene, size[0])));
      const result = JSON.parse(reply.toString()) as Import;
      ensure(result.status === 'done' && result.imported > 0, result);
      await workerIdle(scene);
    },
  });

  return [
    { name: 'back up', size: stored, run: () => backUp(scene) },
    { name: 'export', size: stored, run: () => transfer(scene, `/agents/${agent}/export`) },
    importing('sheet.csv', [30 * scale, 'rows'], csvOf),
    importing('conversations.json', [20 * scale, 'messages'], chatExportOf),
    importing('document.md', [5 * scale, 'sections'], documentOf),
    {
      name: 'erase a user',
      size: [erased, 'messages'],
      async prepare() {
        const user = crypto.randomUUID();
        await call('POST', `/agents/${agent}/messages`, { user, messages: scene.messages(erased) });
        return user;
      },
      run: (user) => call('DELETE', `/agents/${agent}/users/${user}?wait=true`),
    },
    {
      name: 'list activity',
      size: [audited, 'entries'],
      run: () => call('GET', `/audit?limit=${audited}`),
    },
  ];
}
