import { execSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { scratchFolder, startProduct, type Product } from '../test/support/product';
import { apiOf } from './support/api';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, strictTest as test } from './support/test';

let product: Product;

test.beforeEach(async () => {
  product = await startProduct({ home: await scratchFolder() });
});

test.afterEach(async ({ page }) => {
  await page.close();
  await product.stop();
  await rm(product.home, { recursive: true });
});

test('from a fresh installation to a graph that outlives kill -9', async ({
  page,
  expectedErrors,
}) => {
  test.slow();
  const api = apiOf(product);
  const { inspector, search, rows, button, field, open, choose, drawing } = dashboardOf(page);
  const allergy = rows.filter({ hasText: 'make my throat swell' });

  await test.step('a stranger is told how to sign in', async () => {
    await page.goto(`${product.url}/map`);
    await expect(page).toHaveURL(/sign-in\?next=%2Fmap/);
    await expect(page.getByText('npx dormouse login')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the link signs in, and some pages open before there is an agent', async () => {
    await page.goto(product.signInLink);
    await expect(page).toHaveURL(/map/);
    await page.getByRole('link', { name: 'Start a chat' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chat');
    for (const name of ['Runs', 'Settings', 'Connect']) {
      await open(name);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    }
  });

  await test.step('the command on the welcome screen works', async () => {
    await open('Overview');
    await expect(page.getByRole('heading', { name: 'Store a first memory' })).toBeVisible();
    await button('Create a key and fill it in').click();
    await expect(page.getByText('The key is in the command')).toBeVisible();
    await expectAccessible(page);
    const reply = execSync(await page.locator('pre').innerText(), { stdio: 'pipe' }).toString();
    expect(reply, product.output()).toContain('episodes');
    await expect(page.getByRole('region', { name: 'What assistant knows' })).toContainText(
      'Episodes 1',
    );
    await open('Memories');
    await expect(rows.filter({ hasText: 'I cycle to work' })).toHaveCount(1);
  });

  await test.step('a chat arrives, and a message is found by its meaning alone', async () => {
    await api.storeChat('assistant');
    await expect(rows.first()).toBeVisible();
    await choose('Kind', 'Episode');
    await search.fill('nut allergy');
    await expect(rows.first()).toContainText('Maya Peanuts make my throat swell');
  });

  await test.step('it is edited, and its history shows how', async () => {
    await allergy.click();
    await button('Edit').click();
    await field('Text').fill('Peanuts make my throat swell, so I always carry an antihistamine.');
    await field('Why, for the history').fill('She misspoke.');
    await button('Save').click();
    await inspector.getByRole('tab', { name: 'History 2' }).click();
    await expect(inspector.getByRole('deletion')).toHaveText('adrenaline pen');
    await expect(inspector.getByRole('insertion')).toHaveText('antihistamine');
    await expect(allergy).toContainText('antihistamine');
    await expect(inspector.getByRole('listitem').first()).toContainText(
      /Edited by Owner.*She misspoke/,
    );
    await expectAccessible(page);
  });

  await test.step('it is deleted, and restored from the trash', async () => {
    await button('Delete').click();
    await expect(allergy).toHaveCount(0);
    await choose('Status', 'Trash');
    await expect(allergy).toHaveCount(1);
    await button('Restore').click();
    await button('Clear filters').click();
    await expect(button('Edit')).toBeVisible();
  });

  await test.step('a scheduled sleep turns the chat into a graph', async () => {
    await open('Map');
    await expect(page.getByText('No concepts yet.')).toBeVisible();
    await api.put('/agents/assistant', { settings: { sleepSchedule: '*/3 * * * * *' } });
    await expect(page.getByText('No concepts yet.')).toBeHidden({ timeout: 60_000 });
    await expect(page.getByRole('button', { name: /sourdough/i }).first()).toBeVisible({
      timeout: 60_000,
    });
    await api.put('/agents/assistant', { settings: { autoSleep: false } });
    await expect(page.getByText('Sleeps on request only')).toBeVisible();
    await expect(button('Sleep now')).toBeVisible();
    await expect.poll(async () => (await drawing()).edges.length).toBeGreaterThan(0);
  });

  await test.step('after kill -9 it is all still there', async () => {
    const { nodes } = await api.get('/agents/assistant/graph?limit=60&fill=true');
    expectedErrors.push(/net::ERR_/);
    await product.kill();
    await expect(page.getByText('Dormouse cannot be reached')).toBeVisible();
    product = await startProduct({ home: product.home, port: product.port });
    await page.reload();
    const ids = (all: { id: string }[]) => all.map(({ id }) => id).sort();
    expect(ids((await drawing()).nodes)).toEqual(ids(nodes));
    await open('Memories');
    await choose('Kind', 'Episode');
    await search.fill('nut allergy');
    await expect(rows.first()).toContainText('always carry an antihistamine');
    await allergy.click();
    await expect(inspector.getByRole('tab', { name: 'History 4' })).toBeVisible();
  });

  await test.step('signing out or losing the session closes it, and a link works once', async () => {
    expectedErrors.push(/401/);
    // The session ends, and a poll is refused before the browser hears of it.
    await page.route('**/api/sign-out', async (route) => void (await route.fetch()));
    await button('Account: Owner').click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
    await page.goto(product.signInLink);
    await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
    await page.context().clearCookies();
    await expect(page).toHaveURL(/sign-in/);
    await page.goto(product.signInLink);
    await expect(page.getByRole('heading', { name: 'That link has expired' })).toBeVisible();
  });
});
