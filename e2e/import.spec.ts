import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chatGptChat, zipOf } from '../test/support/import-files';
import { expect, expectAccessible, test } from './support/test';

const STORED = { timeout: 60_000 };
const SHEET =
  'Text;Date;Client\nOrders rye on Fridays;03/04/2024;ann\nPays by transfer;05/04/2024;bo\n;06/04/2024;bo\n';

test('a curator drops a sheet, settles how to read it, imports it and takes it back', async ({
  page,
  api,
  agent,
  expectedErrors,
}) => {
  test.slow();
  await page.goto(`/transfer?agent=${agent}`);
  const zone = page.getByRole('region', { name: 'Drop files' });
  await expect(zone).toBeVisible();
  await expectAccessible(page);

  expectedErrors.push(/400/);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'clients.csv'));
    return dragged;
  }, SHEET);
  await zone.dispatchEvent('drop', { dataTransfer });
  const card = page.getByRole('region', { name: 'Preview of clients.csv' });
  const choose = async (name: string, option: string) => {
    await card.getByRole('combobox', { name, exact: true }).click();
    await page.getByRole('option', { name: option }).click();
  };
  await expect(card.getByRole('alert')).toContainText('"03/04/2024" in row 2');
  await choose('Dates', 'Day first');
  await expect(card).toContainText('3 Apr 2024 to 5 Apr 2024');
  await choose('User column', 'Client');
  await expect(card).toContainText('ann (1), bo (1)');
  await expect(card.getByRole('group', { name: 'Skipped' })).toContainText('row 4It has no text.');
  await expectAccessible(page);
  expect((await api.get(`/agents/${agent}/memories`)).total).toBe(0);

  await card.getByRole('button', { name: 'Import 2 memories' }).click();
  const row = page.getByRole('listitem', { name: 'clients.csv' });
  await expect(row).toContainText('Done', STORED);
  await row.getByRole('button', { name: '1 skipped' }).click();
  await expect(page).toHaveURL(/skips=/);
  await page.reload();
  await expect(row.getByRole('group', { name: 'Skipped' })).toContainText('row 4');
  await expectAccessible(page);
  expect((await api.get(`/agents/${agent}/memories?user=ann`)).items).toMatchObject([
    { content: 'Orders rye on Fridays' },
  ]);

  await row.getByRole('button', { name: 'Undo' }).click();
  await expect(row).toContainText('2 memories moved to the trash', STORED);
  expect((await api.get(`/agents/${agent}/memories`)).total).toBe(0);
});

test('a folder and a zip are each one import, and a second time there is nothing new', async ({
  page,
  api,
  agent,
}, info) => {
  test.slow();
  const folder = info.outputPath('memories');
  await mkdir(join(folder, 'people'), { recursive: true });
  await writeFile(join(folder, 'people', 'ada.md'), 'Ada sails.');
  await writeFile(join(folder, '.env'), 'KEY=1');
  const buffer = Buffer.from(
    await zipOf({
      'conversations.json': JSON.stringify([chatGptChat('c', 'Rowing', ['I row.', 'Good.'])]),
    }),
  );
  await page.goto(`/transfer?agent=${agent}`);
  await page.getByLabel('Folder', { exact: true }).setInputFiles(folder);
  await page
    .getByLabel('Files', { exact: true })
    .setInputFiles({ name: 'export.zip', mimeType: 'application/zip', buffer });
  const chats = page.getByRole('region', { name: 'Preview of export.zip' });
  await expect(chats).toContainText('2 episodes, in 1 conversation');
  await chats.getByLabel('For the user').fill('ines');
  await page.keyboard.press('Enter');
  await expect(chats).toContainText('Goes toines');
  await chats.getByRole('button', { name: 'Import 2 memories' }).click();
  await page.getByRole('button', { name: 'Import 1 memory' }).click();
  await expect(page.getByRole('list', { name: 'Imports' }).getByText('Done')).toHaveCount(
    2,
    STORED,
  );
  expect((await api.get(`/agents/${agent}/memories?kind=note`)).items).toMatchObject([
    { path: '/memories/people/ada.md' },
  ]);
  expect((await api.get(`/agents/${agent}/memories?kind=episode&user=ines`)).total).toBe(2);

  await page.getByLabel('Folder', { exact: true }).setInputFiles(folder);
  await expect(page.getByText('There is nothing new in it.')).toBeVisible();
  await page.getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('tab', { name: 'Export' }).click();
  await expect(page).toHaveURL(/view=export/);
});
