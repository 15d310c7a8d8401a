import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseSettings } from '@/lib/core/settings';
import { makeBackup } from './backup/make';
import { saveExport } from './export/save-export';

test('export and backup refuse an output before they ask the server', async () => {
  const asked: unknown[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const folder = await mkdtemp(join(tmpdir(), 'dormouse-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const settings = parseSettings(
    {
      DORMOUSE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      DORMOUSE_KEY: 'a-key-for-tests-0123456789abcdef0123456789',
    },
    { DORMOUSE_HOME: folder, DORMOUSE_MODELS: folder },
  );
  const [file, pipe] = [join(folder, 'old.csv'), join(folder, 'pipe')];
  await writeFile(file, 'yesterday');
  execFileSync('mkfifo', [pipe]);

  await expect(saveExport(settings, file, { agent: 'potter' })).rejects.toThrow(
    `Nothing was exported. ${file} exists. --force replaces it.`,
  );
  await expect(saveExport(settings, pipe, { agent: 'potter', force: true })).rejects.toThrow(
    `Nothing was exported. ${pipe} is not a file.`,
  );
  await expect(makeBackup(settings, { out: pipe })).rejects.toThrow(
    `Nothing was backed up. ${pipe} is not a file.`,
  );
  expect(asked).toEqual([]);
});
