import type { MemoryToolResult } from '@/lib/core/schemas/memory-tool';
import type { Command } from '@/lib/memory-tool/command';
import { ensure, type Feature } from './feature';
import type { Scene } from './scene';

const FOLDERS = 5;
const LINES = 3;

export async function memoryToolDoor(scene: Scene): Promise<Feature[]> {
  const { call, agent, scale, sentences } = scene;
  const files = 20 * scale;
  let made = 0;

  async function send(input: Command): Promise<void> {
    const result = await call<MemoryToolResult>('POST', `/agents/${agent}/memory-tool`, { input });
    ensure(!result.isError, result);
  }
  async function create(): Promise<string> {
    const path = `/memories/folder-${made % FOLDERS}/file-${made++}.md`;
    await send({ command: 'create', path, file_text: ['Draft', ...sentences(LINES)].join('\n') });
    return path;
  }
  const onFile = (name: string, commandOf: (path: string) => Command): Feature => ({
    name,
    size: [files, 'files'],
    prepare: create,
    run: (path) => send(commandOf(path)),
  });

  while (made < files) await create();
  return [
    {
      name: 'view /memories',
      size: [files, 'files'],
      run: () => send({ command: 'view', path: '/memories' }),
    },
    { name: 'create', size: [files, 'files'], run: create },
    onFile('view a file', (path) => ({ command: 'view', path })),
    onFile('str_replace', (path) => ({
      command: 'str_replace',
      path,
      old_str: 'Draft',
      new_str: 'Final',
    })),
    onFile('insert', (path) => ({
      command: 'insert',
      path,
      insert_line: 1,
      insert_text: sentences(1).join(),
    })),
    onFile('rename', (path) => ({ command: 'rename', old_path: path, new_path: `${path}.old` })),
    onFile('delete', (path) => ({ command: 'delete', path })),
  ];
}
