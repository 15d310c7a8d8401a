import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

const MARKUP = '<img src=x onerror=alert(1)> & <b>bold</b>';

test('adds a memory of each kind, with its own fields', async ({ page, api, agent }) => {
  const { inspector, rows, button, field } = dashboardOf(page);
  await page.goto(`/memories?agent=${agent}`);
  await page.getByLabel('First memory').fill(MARKUP);
  await button('Remember').click();
  await expect(rows).toContainText([MARKUP]);

  const kinds = [
    ['Episode', 'Speaker', 'Ola', { speaker: 'Ola' }],
    ['Fact', 'Value', '40 kg', { value: '40 kg' }],
    ['Concept', 'Confidence', '0.7', { confidence: 0.7 }],
    ['Schema', 'Except', 'on Sundays', { exceptions: ['on Sundays'] }],
    ['Procedure', 'Steps', 'Drain\nRefill', { steps: ['Drain', 'Refill'] }],
    ['Note', 'Title', 'Manual', { title: 'Manual' }],
  ] as const;
  for (const [name, label, text, stored] of kinds) {
    await button('Add memory').click();
    await button(name).click();
    await field('Text').fill(`A new ${name}`);
    await field(label).fill(text);
    if (name === 'Concept') await expectAccessible(page);
    await button('Add').click();
    await expect(inspector.getByRole('tab', { name: 'Summary' })).toBeVisible();
    await expect(page).toHaveURL(/memory=/);
    const id = new URL(page.url()).searchParams.get('memory');
    expect(await api.get(`/memories/${id}`)).toMatchObject({ kind: name.toLowerCase(), ...stored });
  }
  await expect(rows).toHaveCount(7);
  await expectAccessible(page);
});

test('a conflict keeps both edits, and a version can be brought back', async ({
  page,
  api,
  agent,
  expectedErrors,
}) => {
  const { inspector, rows, button, field } = dashboardOf(page);
  const { id } = await api.post(`/agents/${agent}/memories`, { content: 'The gate code is 1234' });
  await page.goto(`/memories?agent=${agent}&memory=${id}`);
  await button('Edit').click();
  await field('Text').fill('The gate code is 5678');

  await api.patch(`/memories/${id}`, { content: 'The gate code is 9999', tags: ['yard'] });
  await expect(rows).toContainText(['9999']);
  expectedErrors.push(/409/);
  await button('Save').click();
  await expect(
    inspector.getByRole('region', { name: 'Conflict' }).getByRole('insertion'),
  ).toContainText(['9999', 'yard']);
  await expect(field('Text')).toHaveValue('The gate code is 5678');
  await expectAccessible(page);

  await button('Save mine anyway').click();
  await expect(rows).toContainText(['5678']);
  await expect(button('Edit')).toBeFocused();
  expect(await api.get(`/memories/${id}`)).toMatchObject({ tags: ['yard'], version: 3 });

  await inspector.getByRole('tab', { name: 'History' }).click();
  await button('Revert to version 1').click();
  await expect(rows).toContainText(['1234']);
  expect(await api.get(`/memories/${id}`)).toMatchObject({ tags: [], version: 4 });
});

test('follows sources, pins, and deletes with an undo', async ({ page, api, agent }) => {
  const { inspector, rows, button } = dashboardOf(page);
  const add = (body: object) => api.post(`/agents/${agent}/memories`, body);
  const message = await add({ kind: 'episode', content: 'We moved the van to bay 2.' });
  const fact = await add({ content: 'The van is in bay 2', sources: [message.id] });
  await page.goto(`/memories?agent=${agent}&memory=${message.id}`);
  await inspector.getByRole('region', { name: 'Led to 1 memory' }).getByRole('link').click();
  await expect(page).toHaveURL(new RegExp(fact.id));
  await expect(inspector.getByRole('region', { name: 'Learned from' })).toContainText('We moved');

  await button('Pin').click();
  await expect(rows.first()).toContainText('Pinned');

  await button('Delete').click();
  await page.getByRole('menuitem', { name: 'its 1 source message' }).click();
  await expect(page.getByText('No active memories here')).toBeVisible();
  await button('Undo').click();
  await expect(rows).toHaveCount(2);

  await button('Delete').click();
  await page.getByRole('menuitem', { name: 'only this memory' }).click();
  await expect(button('Undo')).toBeVisible();
  await button('Restore').click();
  // Sooner than the toast would leave by itself.
  await expect(button('Undo')).toBeHidden({ timeout: 5_000 });
  await expectAccessible(page);
});

test('pages through a long list, by keyboard too, and keeps its place in the URL', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, search, rows, choose } = dashboardOf(page);
  const messages = Array.from({ length: 250 }, (_, index) => ({
    role: 'user',
    content: `Crate ${index}.`,
    at: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
  }));
  await api.post(`/agents/${agent}/messages`, { messages });
  await page.goto(`/memories?agent=${agent}`);
  await expect(rows.first()).toContainText('Crate 249.');
  await expect(async () => {
    await page.getByRole('grid').evaluate((grid) => grid.scrollBy(0, 10_000));
    await expect(rows.last()).toContainText('Crate 0.', { timeout: 500 });
  }).toPass();
  expect(await rows.count()).toBeLessThan(60);

  await choose('Sort', 'Oldest');
  await expect(rows.first()).toContainText('Crate 0.');
  await page.keyboard.press('/');
  await expect(search).toBeFocused();
  for (const key of ['Escape', 'j', 'j', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  await expect(inspector.getByRole('heading', { name: 'Crate 1.' })).toBeVisible();
  // The address follows a moment later, and each step must be in the history before the next.
  await expect(page).toHaveURL(/memory=/);
  await page.keyboard.press('Escape');
  await expect(inspector).toBeHidden();
  await expect(page.getByRole('grid')).toBeFocused();
  await expect(page).not.toHaveURL(/memory=/);

  await page.goBack();
  await inspector.getByRole('tab', { name: 'JSON' }).click();
  await expect(page).toHaveURL(/tab=json/);
  await page.reload();
  await expect(inspector.getByRole('tabpanel')).toContainText('"content": "Crate 1."');
  await expect(rows.first()).toContainText('Crate 0.');

  await rows.nth(5).click();
  await expect(inspector.getByRole('heading', { name: 'Crate 5.' })).toBeVisible();
  await inspector.getByRole('button', { name: 'Delete' }).click();
  await expect(rows.nth(5)).toContainText('Crate 6.');
  for (const key of ['j', 'Enter']) await page.keyboard.press(key);
  await expect(inspector.getByRole('heading', { name: 'Crate 6.' })).toBeVisible();
});

test('filters by tag and conversation', async ({ page, api, agent }) => {
  const { inspector, rows, button } = dashboardOf(page);
  await api.post(`/agents/${agent}/memories`, { content: 'Oil the hinges', tags: ['a&b'] });
  await api.post(`/agents/${agent}/memories`, {
    kind: 'episode',
    content: 'Hello',
    conversation: 'monday',
  });
  await page.goto(`/memories?agent=${agent}`);
  await button('More filters').click();
  await page.getByLabel('Tag').fill('a&b');
  await button('Apply').click();
  await expect(rows).toHaveText([/Oil the hinges/]);
  await button(/^Tag a&b/).click();
  await rows.filter({ hasText: 'Hello' }).click();
  await inspector.getByRole('link', { name: 'monday' }).click();
  await expect(page.getByRole('list', { name: 'Messages' })).toContainText('Hello');
  await page.goto(`/memories?agent=${agent}&conversation=monday`);
  await expect(rows).toHaveText([/Hello/]);
});

test('shows a megabyte a part at a time, and edits it whole', async ({ page, api, agent }) => {
  const { inspector, button, field } = dashboardOf(page);
  // Mostly spaces, so that the server has little to embed.
  const content = `Ledger ${`entry${' '.repeat(19_994)}\n`.repeat(50)}end`;
  const { id } = await api.post(`/agents/${agent}/memories`, { kind: 'note', content });
  await page.goto(`/memories?agent=${agent}&memory=${id}`);
  await expect(button(/Show more \(999,010 characters left\)/)).toBeVisible();
  expect((await page.locator('main').textContent())!.length).toBeLessThan(5_000);

  await button('Edit').click();
  await field('Text').press('ControlOrMeta+End');
  await page.keyboard.type('ed');
  await button('Save').click();
  await inspector.getByRole('tab', { name: 'History 2' }).click();
  await expect(inspector.getByRole('insertion')).toHaveText('ended');
  expect((await api.get(`/memories/${id}`)).content === `${content}ed`).toBe(true);
});
