// Runs the same random commands here and on the SDK's filesystem backend.
import { mkdtemp, readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BetaLocalFilesystemMemoryTool, betaMemoryTool } from '@anthropic-ai/sdk/tools/memory/node';
import type { BetaMemoryTool20250818Command as Command } from '@anthropic-ai/sdk/resources/beta';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { memoryTool } from '../support/memory-tool';

let app: TestApp;
let folder: string;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  folder = await mkdtemp(join(tmpdir(), 'dormouse-reference-'));
});
afterAll(async () => {
  await app.stop();
  await rm(folder, { recursive: true });
});

async function startReference(name: string) {
  const tool = betaMemoryTool(await BetaLocalFilesystemMemoryTool.init(join(folder, name)));
  const root = join(folder, name, 'memories');
  return {
    async run(command: Command) {
      try {
        return { content: (await tool.run(command)) as string, isError: false };
      } catch (error) {
        return { content: (error as Error).message, isError: true };
      }
    },
    /** Also removes empty directories, which Dormouse does not have. */
    async readFiles(directory = ''): Promise<Record<string, string>> {
      const files = {};
      for (const entry of await readdir(root + directory, { withFileTypes: true })) {
        const path = `${directory}/${entry.name}`;
        if (entry.isDirectory()) Object.assign(files, await this.readFiles(path));
        else Object.assign(files, { [`/memories${path}`]: await readFile(root + path, 'utf8') });
      }
      if (directory && Object.keys(files).length === 0) await rmdir(root + directory);
      return files;
    },
  };
}

const PIECES = [
  'tea',
  'rye',
  ' ',
  '\n',
  '\n',
  '\r\n',
  '\t',
  'aa',
  'a',
  '倉庫',
  '🐭',
  'e\u0301',
  '$&',
  "$'",
  '$1',
  '\\',
  '<b>',
];
const textOf = (maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength }).map((pieces) => pieces.join(''));
const name = fc.constantFrom('a', 'a', 'b', 'a.md', 'día 1.txt', '.hidden', 'node_modules');
const anyPath = fc.array(name, { maxLength: 4 }).map((names) => ['/memories', ...names].join('/'));

/** Mostly a path that exists, which is only known once the commands before have run. */
const place = fc.record({
  fresh: anyPath,
  pick: fc.nat(),
  up: fc.constantFrom(0, 0, 0, 0, 1, 2, -1),
});
const step = fc.record({
  command: fc.constantFrom(
    ...(['create', 'create', 'create', 'str_replace', 'str_replace', 'str_replace'] as const),
    ...(['insert', 'insert', 'view', 'view', 'view', 'rename', 'rename', 'delete'] as const),
  ),
  place,
  other: anyPath,
  text: textOf(12),
  short: textOf(2),
  numbers: fc.tuple(fc.integer({ min: -1, max: 4 }), fc.integer({ min: -1, max: 8 })),
  optional: fc.boolean(),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

function commandOf(given: Step, files: Record<string, string>): Command {
  const { command, other, text, short, numbers, optional } = given;
  const { fresh, pick, up } = given.place;
  const known = Object.keys(files).sort();
  const names = known[pick % known.length]?.split('/');
  const path = up < 0 || !names ? fresh : names.slice(0, Math.max(2, names.length - up)).join('/');
  switch (command) {
    case 'view':
      return { command, path, view_range: optional ? numbers : undefined };
    case 'create':
      return { command, path: other, file_text: text };
    case 'str_replace': {
      const quoted = [...(files[path] ?? '')].slice(numbers[0] + 1, numbers[0] + numbers[1] + 3);
      const old_str = pick % 4 ? quoted.join('') : short;
      return { command, path, old_str, new_str: (optional ? text : undefined)! };
    }
    case 'insert':
      return { command, path, insert_line: numbers[0], insert_text: text };
    case 'delete':
      return { command, path };
    case 'rename':
      return { command, old_path: path, new_path: other };
  }
}

/** A directory's size is that of its files here, and that of its inode there. */
function comparable(content: string) {
  if (!content.startsWith("Here're the files")) return content.replace(/^Error: /, '');
  const [heading, own, ...entries] = content.split('\n');
  const sizeless = entries.map((line) => line.replace(/^\S+(?=\t.*\/$)/, ''));
  return [heading, own!.split('\t')[1], ...sizeless].join('\n');
}

test('random commands give the same results, errors and files', { timeout: 300_000 }, async () => {
  const sequences = fc.sample(fc.array(step, { minLength: 60, maxLength: 60 }), {
    seed: 8,
    numRuns: 6,
  });
  const outcomes = new Set<string>();
  for (const [i, steps] of sequences.entries()) {
    const [ours, reference] = [memoryTool(app, `random-${i}`), await startReference(`${i}`)];
    for (const each of steps) {
      const command = commandOf(each, await reference.readFiles());
      const [got, expected] = [await ours.run(command), await reference.run(command)];
      const label = `${JSON.stringify(command)}: ${got.content} / ${expected.content}`;
      outcomes.add(`${command.command} ${got.isError}`);
      // For a range that holds no line, the reference gives a heading and nothing else.
      if (got.content.includes('Invalid `view_range`')) {
        expect(expected.content, label).toMatch(/line numbers:\n$/);
        continue;
      }
      expect(got.isError, label).toBe(expected.isError);
      // Its own messages are compared in full. Those of its filesystem layer are not in the docs.
      if (expected.content.startsWith('memory: ')) continue;
      const hint = '. Please provide a valid path.';
      const text =
        command.command === 'insert' ? expected.content.replace(hint, '') : expected.content;
      expect(comparable(got.content), label).toBe(comparable(text));
    }
    const { items } = await app.get(`/agents/random-${i}/memories?limit=500`);
    const stored = Object.fromEntries(items.map((file: Memory) => [file.path, file.content]));
    expect(stored).toEqual(await reference.readFiles());
  }
  // Each of the six both succeeded and failed.
  expect(outcomes.size).toBe(12);
});

test.each([
  ['a path that merely starts like the root', '/memoriesX/a.md'],
  ['a step up that stays inside the root', '/memories/a/../b.md'],
  ['a step up as a URL writes it', '/memories/%2e%2e%2fa.md'],
])('unlike the reference, it refuses %s', async (title, path) => {
  const command = { command: 'create', path, file_text: 'x' } as const;
  expect((await (await startReference(title)).run(command)).isError).toBe(false);
  expect((await memoryTool(app, 'stricter').run(command)).isError).toBe(true);
});

test('unlike the reference, a directory goes with its last file', async () => {
  const results = [];
  for (const backend of [await startReference('emptied'), memoryTool(app, 'emptied')]) {
    await backend.run({ command: 'create', path: '/memories/a/b.md', file_text: 'x' });
    await backend.run({ command: 'delete', path: '/memories/a/b.md' });
    results.push((await backend.run({ command: 'view', path: '/memories/a' })).isError);
  }
  expect(results).toEqual([false, true]);
});
