import type { Api } from './support/api';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

/** A message, and a fact that cites it. An event yields no facts by itself. */
async function believe(api: Api, agent: string, user?: string) {
  const add = (body: object) =>
    api.post(`/agents/${agent}/memories`, { ...body, user, at: '2026-03-01T10:00:00Z' });
  const message = await add({
    kind: 'episode',
    conversation: 'monday',
    content: 'We rehearse in Brackenhall.',
  });
  const fact = await add({
    content: 'The choir meets in Brackenhall.',
    value: 'Brackenhall',
    sources: [message.id],
  });
  return { message, fact };
}

test('a belief that changed on a date gets its new value, with an undo', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, rows, button, field } = dashboardOf(page);
  const { fact } = await believe(api, agent);
  await page.goto(`/memories?agent=${agent}&memory=${fact.id}`);
  await button('Fix').click();
  await expect(inspector.getByRole('region', { name: 'Learned from' })).toContainText(
    'We rehearse',
  );
  await inspector.getByLabel('Changed on a date').check();
  await expect(button('Apply the fix')).toBeDisabled();
  await field('New value').fill('Elmcourt');
  await field('Changed on').fill('2026-05-04');
  await expect(inspector.getByRole('group', { name: 'Believed from now on' })).toContainText(
    'The choir meets in Elmcourt.',
  );
  await expectAccessible(page);

  await button('Apply the fix').click();
  await expect(inspector.getByRole('heading', { name: 'Elmcourt' })).toBeVisible();
  await button('Undo').hover();
  const values = inspector.getByRole('region', { name: 'Over time' });
  await expect(values).toContainText('1 Mar 2026 to 4 May 2026');
  await values.getByRole('link', { name: 'Brackenhall' }).press('Enter');
  await expect(inspector).toContainText('Replaced on 4 May 2026 by The choir meets in Elmcourt.');
  await button('Undo').click();
  await expect(rows.filter({ hasText: 'Fact' })).toHaveText([/Brackenhall/]);
});

test('a belief that was never true goes to the trash, and from there is erased', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, button } = dashboardOf(page);
  const { fact } = await believe(api, agent);
  await page.goto(`/memories?agent=${agent}&memory=${fact.id}&tab=fix`);
  await inspector.getByLabel('Never true').check();
  await expect(inspector.getByRole('group', { name: 'Moved to the trash' })).toContainText(
    'We rehearse',
  );
  await button('Apply the fix').click();
  await expect(page.getByText('No active memories here')).toBeVisible();

  await button('Erase').click();
  await expect(inspector).toContainText(/Words that go with it:.*brackenhall/);
  await expectAccessible(page);
  await button('Erase for good').click();
  await page
    .getByRole('alertdialog', { name: 'Erase 2 memories' })
    .getByRole('button', { name: 'Erase' })
    .click();
  await expect(page.getByText('Erased for good')).toBeVisible();
  expect((await api.get(`/agents/${agent}/memories?status=all`)).total).toBe(0);
});

test('tags a range, then deletes all that match a span, with an undo', async ({
  page,
  api,
  agent,
}) => {
  const { rows, button } = dashboardOf(page);
  const messages = Array.from({ length: 130 }, (_, index) => ({
    role: 'tool',
    content: `Crate ${index}.`,
    at: new Date(Date.UTC(2026, 0, index < 120 ? 1 : 20, 12, index)).toISOString(),
  }));
  await api.post(`/agents/${agent}/messages`, { messages });
  const total = async (query = '') => (await api.get(`/agents/${agent}/memories?${query}`)).total;
  const box = (index: number) => rows.nth(index).getByRole('checkbox');
  await page.goto(`/memories?agent=${agent}`);
  await box(1).click();
  await box(3).click({ modifiers: ['Shift'] });
  await button('Tag').click();
  await page.getByRole('textbox', { name: 'Tag' }).fill('dock');
  await button('Add tag').click();
  await expect(page.getByText('Tagged 3 memories')).toBeVisible();
  expect(await total('tag=dock')).toBe(3);

  await button('Timeline').click();
  await button('1 Jan 2026: 120 memories').click();
  await expect(rows.first()).toContainText('Crate 119.');
  await button('Zoom in').click();
  await expect(button(/12:00–13:00: 60 memories/)).toBeVisible();
  await page.getByLabel('Select the listed memories').check();
  await button('Select all 120 that match').click();
  await expectAccessible(page);
  await button('Delete').click();
  const deleted = page.getByRole('listitem').filter({ hasText: 'Deleted 120 memories' });
  await expect(deleted).toBeVisible();
  expect(await total()).toBe(10);
  await deleted.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => total(), { timeout: 60_000 }).toBe(130);
});

test("reads a conversation, and promotes a fact from it to the agent's own", async ({
  page,
  api,
  agent,
}) => {
  const { inspector, button } = dashboardOf(page);
  await believe(api, agent, 'mira');
  await page.goto(`/memories?agent=${agent}`);
  await button('Conversations').click();
  await page.getByRole('link', { name: 'monday' }).click();
  await expect(page.getByRole('list', { name: 'Messages' })).toContainText('We rehearse');
  await page.getByRole('list', { name: 'Learned from it' }).getByRole('link').click();
  await expect(inspector.getByRole('img', { name: 'Strength since' })).toBeVisible();
  await expectAccessible(page);

  await button(/^Promote to/).click();
  await page.getByLabel('What every user will get').fill('Choirs meet in Brackenhall.');
  await button('Promote').click();
  await expect(inspector.getByRole('heading', { name: 'Choirs meet' })).toBeVisible();
  expect((await api.get(`/agents/${agent}/memories?own=true`)).items).toMatchObject([
    { sources: [] },
  ]);
});

test('shows how a procedure has fared, and hands it to another agent', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, button, field } = dashboardOf(page);
  await api.put(`/agents/${agent}-mate`, {});
  const { id } = await api.post(`/agents/${agent}/memories`, {
    kind: 'procedure',
    content: 'Bleed the pump',
    steps: ['Open the valve', 'Wait'],
    successes: 1,
    failures: 1,
  });
  await page.goto(`/memories?agent=${agent}&memory=${id}`);
  await button('Edit').click();
  await field('Successes').fill('3');
  await button('Save').click();
  await expect(inspector.getByRole('region', { name: 'Success rate 75%' })).toBeVisible();
  await button('Hand to an agent').click();
  await page.getByRole('menuitem', { name: `${agent}-mate` }).click();
  await button('Open').click();
  await expect(page).toHaveURL(/agent=.*-mate/);
  await expect(inspector).toContainText('Worked 3 of 4 times');
});
