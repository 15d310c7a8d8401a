import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

test('creates, renames and removes an agent', async ({ page, api, agent, expectedErrors }) => {
  const { button } = dashboardOf(page);
  await page.goto(`/memories?agent=${agent}`);
  await button(/Choose agent/).click();
  await button('New agent').click();
  await page.getByLabel('Name').fill('Help Desk');
  await button('Create agent').click();
  await expect(page).toHaveURL(/agent=help-desk/);

  await button('Choose agent: Help Desk').click();
  await button('Rename').click();
  await page.getByLabel('New name').fill('Front Desk');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  // A poll can be on its way when the agent goes.
  expectedErrors.push(/404.*help-desk/);
  await button('Choose agent: Front Desk').click();
  await button('Remove').click();
  await expect(page.getByRole('alertdialog')).toContainText('cannot be undone');
  await expectAccessible(page);
  await button('Erase for good').click();
  await expect(page).toHaveURL(/agent=agent-/);
  await expect(api.get('/agents/help-desk')).rejects.toThrow('There is no agent');
});

test('keeps the navigation under an unknown agent, and leads to a real one', async ({
  page,
  agent,
}) => {
  const { button, open } = dashboardOf(page);
  const message = page.getByRole('heading', { name: `There is no agent “not-${agent}”` });
  await page.goto(`/memories?agent=not-${agent}&user=ola`);
  await expect(message).toBeVisible();
  await expect(button('Choose agent: No agent')).toBeVisible();
  await expectAccessible(page);

  await page
    .getByRole('main')
    .getByRole('link', { name: /^Open / })
    .click();
  await expect(page).toHaveURL(/\/memories\?agent=agent-\w+$/);
  await expect(message).toBeHidden();

  await page.goBack();
  await expect(message).toBeVisible();
  await open('Map');
  await expect(page).toHaveURL(/\/map\?agent=agent-\w+$/);
});

test('labels a message with the name of its user, or else the id', async ({ page, api, agent }) => {
  const { rows, inspector } = dashboardOf(page);
  await api.put(`/agents/${agent}/users/ada`, { name: 'Ada Byron' });
  for (const user of ['ada', 'ola']) {
    const messages = [{ role: 'user', content: 'Good morning' }];
    await api.post(`/agents/${agent}/messages`, { user, messages });
  }
  await page.goto(`/memories?agent=${agent}`);
  await expect(rows.filter({ hasText: 'ola Good morning' })).toBeVisible();
  await rows.filter({ hasText: 'Ada Byron Good morning' }).click();
  await expect(inspector).toContainText('Episode · Ada Byron');
});

test('finds a user among many, and leads from an empty scope to a full one', async ({
  page,
  api,
  agent,
}) => {
  const { rows, button } = dashboardOf(page);
  for (let user = 0; user < 60; user++) await api.put(`/agents/${agent}/users/guest-${user}`, {});
  await api.post(`/agents/${agent}/memories`, {
    user: 'zoë/1',
    content: 'Prefers the window seat',
  });
  await page.goto(`/memories?agent=${agent}`);
  await button('Choose user: All users').click();
  await expect(page.getByText('11 more. Type to find them.')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type('guest-59');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/user=guest-59/);

  await button('Switch to zoë/1 (1 memory)').click();
  await expect(rows).toHaveText([/window seat/]);
  await button(/Choose user/).click();
  await button('Rename').click();
  await page.getByLabel('New name').fill('Zoë');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await button('Choose user: Zoë').click();
  await button('Remove').click();
  await button('Erase for good').click();
  await expect(page.getByText('Store a first memory')).toBeVisible();

  await button('Choose user: All users').click();
  await button('New user').click();
  await page.getByLabel('Id, as your program sends it').fill('kim');
  await button('Create user').click();
  await expect(button('Choose user: kim')).toBeVisible();
});

test('says when the worker, the embedder or the model is down, and when a sleep failed', async ({
  page,
  api,
  agent,
}) => {
  const status = await api.get('/status');
  const embedder = { ...status.embedder, state: 'unavailable', reason: 'The hub refused.' };
  const model = { name: 'sonnet', budgetSpent: true, failing: false, renewsAt: '2030-01-01' };
  await page.route('**/api/v1/status', (route) =>
    route.fulfill({ json: { ...status, worker: 'down', embedder, model } }),
  );
  await page.route('**/sleeps?*', (route) =>
    route.fulfill({ json: { items: [{ status: 'failed', error: 'The model timed out.' }] } }),
  );
  await page.goto(`/memories?agent=${agent}`);
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText(
    /The worker is down.*The hub refused\. Search goes by keyword.*budget is spent/,
  );
  await expect(page.getByRole('region', { name: 'Sleep' })).toContainText(
    /The last sleep failed.*timed out/,
  );
  await expectAccessible(page);
});

test('the palette jumps to pages, users and memories, and gives the focus back', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, search } = dashboardOf(page);
  const palette = page.getByRole('dialog', { name: 'Search or jump to' });
  const type = async (text: string) => {
    await page.keyboard.press('Control+k');
    await palette.getByRole('combobox').fill(text);
  };
  await api.post(`/agents/${agent}/memories`, {
    user: 'ines',
    content: 'The kiln is lit on Fridays',
  });
  await page.goto(`/memories?agent=${agent}`);
  await search.focus();
  await type('');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(search).toBeFocused();

  await type('prof');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`/profile\\?agent=${agent}`));
  await type('ines');
  await palette.getByRole('group', { name: 'Users' }).getByRole('option').click();
  await expect(page).toHaveURL(/user=ines/);
  await type('sleep now');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await api.get(`/agents/${agent}/sleeps`)).total).toBe(1);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Keep both');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await type('kiln');
  await palette.getByRole('option', { name: /lit on Fridays/ }).click();
  await expect(inspector).toContainText('The kiln is lit on Fridays');
});

test('works on a phone', async ({ page, api, agent }) => {
  const { inspector, rows, button, open } = dashboardOf(page);
  await api.post(`/agents/${agent}/memories`, { content: `Unbroken${'word'.repeat(60)}` });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/memories?agent=${agent}`);
  await rows.first().click();
  await expect(button('Delete')).toBeInViewport({ ratio: 1 });
  expect((await inspector.boundingBox())?.width).toBe(390);
  await button('Close').click();
  await expectAccessible(page);
  await button('Menu').click();
  await open('Recall');
  await expect(page.getByRole('searchbox', { name: 'Query' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
