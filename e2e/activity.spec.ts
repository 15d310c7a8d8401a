import { readFile } from 'node:fs/promises';
import { Webhook } from 'standardwebhooks';
import { startMigratedProduct } from '../test/support/shortcuts';
import { startReceiver } from '../test/support/receiver';
import { apiOf } from './support/api';
import { expect, expectAccessible, strictTest, test } from './support/test';

test('the audit is filtered, leads to a memory, and is exported', async ({ page, api, agent }) => {
  const { id } = await api.post(`/agents/${agent}/memories`, {
    content: 'The ferry takes bicycles.',
    user: 'ines',
  });
  await api.post(`/agents/${agent}/memories`, { content: 'Goats climb.', user: 'ola' });
  await api.post(`/agents/${agent}/recall`, { query: 'ferry bicycles', user: 'ines' });
  await page.goto(`/activity?ofAgent=${agent}&who=key:admin`);
  const entries = page.getByRole('table', { name: 'Audit' }).getByRole('button');
  await expect(entries).toHaveText([
    'Recalled memories',
    'Stored a memory',
    'Stored a memory',
    'Saved the agent',
  ]);

  await page.getByRole('searchbox').fill('ines');
  await expect(entries).toHaveCount(2);
  await page.getByRole('combobox', { name: 'Kind' }).click();
  await page.getByRole('option', { name: 'Reads' }).click();
  await expect(page).toHaveURL(/kind=read/);
  await page.reload();
  await expect(entries).toHaveText(['Recalled memories']);

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv.trim().split('\n')).toEqual([expect.any(String), expect.stringContaining(id)]);

  await entries.click();
  const panel = page.getByRole('complementary', { name: 'Entry' });
  await expect(panel).toContainText('Admin key');
  await expectAccessible(page);
  await panel.getByRole('button', { name: `All about memory ${id}` }).click();
  await expect(entries).toHaveText(['Recalled memories', 'Stored a memory']);
  await page
    .getByRole('link', { name: id.slice(-8) })
    .first()
    .click();
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText('bicycles');
});

test('page views are hidden until asked for, and recalls are not', async ({ page, api, agent }) => {
  const { id } = await api.post(`/agents/${agent}/memories`, { content: 'Goats climb.' });
  await api.get(`/memories/${id}`);
  await api.post(`/agents/${agent}/recall`, { query: 'goats' });
  await page.goto(`/memories?agent=${agent}`);
  await expect(page.getByText('Goats climb.')).toBeVisible();
  await page.goto(`/activity?ofMemory=${id}`);
  const entries = page.getByRole('table', { name: 'Audit' }).getByRole('button');
  await expect(entries).toHaveText(['Recalled memories', 'Read a memory', 'Stored a memory']);
  await page.getByRole('switch', { name: 'Show page views' }).click();
  await expect(entries.filter({ hasText: 'Listed memories' }).first()).toBeVisible();
});

test('jobs, latency and model use have their views', async ({ page, agent }) => {
  await page.goto(`/activity?agent=${agent}&view=jobs&status=failed`);
  await expect(page.getByText('No failed jobs')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Latency' }).click();
  await expect(page.getByRole('row', { name: /putAgent/ })).toContainText('ms');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Model' }).click();
  await expect(page.getByText('No calls in this period')).toBeVisible();
});

strictTest('a webhook is added, tested, retried, paused and removed', async ({ page }) => {
  const receiver = await startReceiver();
  const product = await startMigratedProduct({ env: { DORMOUSE_PRIVATE_WEBHOOKS: 'true' } });
  try {
    await page.request.get(product.signInLink);
    await page.goto(`${product.url}/settings?view=webhooks`);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
    await press('Add webhook');
    await page.getByLabel('Address').fill(receiver.url);
    await page.getByLabel('A run finished').uncheck();
    await expectAccessible(page);
    await press('Add');
    const secret = await page.getByText(/^whsec_/).innerText();
    await press('I have copied it');

    receiver.status = 503;
    await press('Deliveries');
    await press('Send a test');
    const deliveries = page.getByRole('list', { name: 'Deliveries' });
    await expect(deliveries).toContainText('It answered 503.');
    await expect(page.getByText('Failing')).toBeVisible();
    await expectAccessible(page);
    receiver.status = 200;
    await press('Retry');
    await expect(deliveries).toContainText('Delivered');
    const { body, headers } = receiver.calls[1];
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });

    await press('Pause');
    await expect(page.getByText('Paused')).toBeVisible();
    await apiOf(product).post('/agents/inn/memories', { content: 'The cellar is dry.' });
    await expect(page.getByText('1 waiting')).toBeVisible({ timeout: 30_000 });
    await press('Resume');
    await expect.poll(() => receiver.events('memory.changed'), { timeout: 30_000 }).toHaveLength(1);

    await press('Remove');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByText('None yet')).toBeVisible();
  } finally {
    await page.goto('about:blank');
    await Promise.all([product.stop(), receiver.close()]);
  }
});
