import { execSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

const TOOLS = ['curl', 'TypeScript', 'Python', 'Claude Code', 'Claude Desktop', 'Cursor'];

const fitsItsWidth = (page: Page) =>
  page
    .getByRole('main')
    .evaluate((main) =>
      [main, ...main.querySelectorAll('.overflow-y-auto')].every(
        (each) => each.scrollWidth <= each.clientWidth,
      ),
    );

for (const [role, answer] of [
  ['writer', 'episodes'],
  ['reader', 'results'],
] as const) {
  test(`a ${role}'s key is shown once, and works until it is revoked`, async ({
    page,
    context,
    api,
    agent,
  }) => {
    const { button, open } = dashboardOf(page);
    const listed = page
      .getByRole('list', { name: 'Keys' })
      .getByRole('listitem')
      .filter({ hasText: agent });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await api.post(`/agents/${agent}/memories`, { user: 'ola', content: 'Ola cycles to work' });
    await page.goto(`/memories?agent=${agent}`);
    await open('Connect');
    await page.getByLabel('Name').fill('Kiosk');
    await page.getByLabel('Role').selectOption(role);
    await page.getByLabel('Only this user').fill('ola');
    await page.getByLabel('Expires').selectOption('in 30 days');
    await expectAccessible(page);
    await button('Create key').click();
    await expect(page.getByText('Waiting for the first call with “Kiosk”')).toBeVisible();
    await expect(listed).toContainText(`${role} · agent ${agent} · user ola`);
    await expect(listed).toContainText(/Never used.*expires/);

    const key = await page.locator('pre', { hasText: /^dm_/ }).innerText();
    await button('API reference').click();
    await button('Set up').click();
    for (const name of TOOLS.toReversed()) {
      await page.getByRole('tab', { name }).click();
      for (const part of [key, agent, 'ola', new URL(page.url()).origin]) {
        await expect(page.getByRole('tabpanel')).toContainText(part);
      }
      await expect(page.getByRole('tabpanel')).not.toContainText('/path/to');
    }

    await page.getByRole('tabpanel').getByRole('button', { name: 'Copy' }).first().click();
    await expect(page.getByText('Copied')).toBeVisible();
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const run = () => JSON.parse(execSync(command, { encoding: 'utf8', stdio: 'pipe' }));
    const call = (route: string, data: object) =>
      page.request.post(`/api/v1${route}`, { headers: { authorization: `Bearer ${key}` }, data });
    expect((await call(`/agents/${agent}/recall`, {})).status()).toBe(400);
    await expect(page.getByText('“Kiosk” was recognised, but has not')).toBeVisible();
    expect((await call('/keys', { name: 'More', role: 'reader' })).status()).toBe(403);
    await expect(page.getByText('A call with “Kiosk” was refused')).toContainText(
      `Its role is ${role}`,
    );
    await expect(page.getByRole('link', { name: 'See the memories' })).toBeHidden();

    expect(run()).toHaveProperty(answer);
    await expect(page.getByText('A call with “Kiosk” has succeeded')).toBeVisible();
    await expect(listed).toContainText('Used just now');
    await expectAccessible(page);
    await button('Done, hide the key').click();
    await expect(page.getByRole('main')).not.toContainText('dm_');

    await listed.getByRole('button', { name: 'Revoke Kiosk' }).click();
    await button('Revoke').click();
    await expect(page.getByText('Kiosk')).toHaveCount(0);
    await expect.poll(run).toHaveProperty('error');
  });
}

test('the reference is searched and read with no request to another host', async ({
  page,
  agent,
  baseURL,
}) => {
  const { button } = dashboardOf(page);
  const requested: URL[] = [];
  page.on('request', (request) => requested.push(new URL(request.url())));
  const operations = page.getByRole('region', { name: 'Operations' });
  const search = operations.getByRole('searchbox');
  const shown = page.getByRole('article');

  await page.goto(`/connect?agent=${agent}`);
  await expect(page.getByRole('tabpanel')).toContainText('YOUR_KEY');
  await expect(page.getByRole('tabpanel')).toContainText('"user":"ada"');
  expect(requested.filter(({ pathname }) => pathname.includes('openapi'))).toEqual([]);
  await button('API reference').click();
  await expect(shown).toContainText('rate_limited');
  await expectAccessible(page);

  await search.fill('no such thing');
  await button('Clear the search').click();
  await search.fill('add_messages');
  await expect(operations.getByRole('link')).toHaveText(['POST Add messages']);
  await operations.getByRole('link').click();
  await shown.getByRole('button', { name: /fields of messages/ }).click();
  await expect(shown).toContainText('not stored twice');
  await shown.getByRole('tab', { name: 'Python' }).click();
  await expectAccessible(page);
  await expect(page).toHaveURL(/tool=python/);
  await page.reload();
  await expect(shown).toContainText(`dormouse.add_messages("${agent}"`);

  await page.setViewportSize({ width: 390, height: 800 });
  await expect(operations).toBeHidden();
  expect(await fitsItsWidth(page)).toBe(true);
  await shown.getByRole('link', { name: 'All operations' }).click();
  await expect(search).toHaveValue('add_messages');
  await expect(page).not.toHaveURL(/operation=/);
  await page.goBack();
  await expect(shown.getByRole('heading', { name: 'Add messages' })).toBeVisible();
  await button('Set up').click();
  await expect(page.getByRole('tabpanel')).toContainText('pip install');
  expect(await fitsItsWidth(page)).toBe(true);
  expect([...new Set(requested.map(({ origin }) => origin))]).toEqual([baseURL]);
});

test('a person who is not an admin gets snippets and the reference, and no paths', async ({
  page,
  context,
  api,
  agent,
}) => {
  const { button, open } = dashboardOf(page);
  const person = {
    name: 'Remy',
    email: `${agent}@example.com`,
    role: 'reader',
    agent,
    user: 'rem',
  };
  const { link } = await api.post('/people', person);
  await context.clearCookies();
  await page.goto(link);
  await page.getByLabel('New password').fill('a long enough password');
  await button('Join').click();
  await open('Connect');

  await expect(page.getByText('Ask an admin for a key')).toBeVisible();
  await expect(button('Create key')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Claude Desktop' }).click();
  for (const part of ['"/path/to/dormouse/bin/dormouse.mjs"', 'YOUR_KEY', agent, '"rem"']) {
    await expect(page.getByRole('tabpanel')).toContainText(part);
  }
  await expectAccessible(page);
  await button('API reference').click();
  await page.getByRole('article').getByRole('link', { name: 'Recall' }).first().click();
  await expect(page.getByRole('article')).toContainText('maxTokens');
});
