import { dashboardOf } from './support/dashboard';
import { storePair } from './support/reviews';
import { expect, expectAccessible, test } from './support/test';

test('shows what an agent knows as it grows, and leads to what needs a person', async ({
  page,
  api,
  agent,
  installation: { product },
}) => {
  const { inspector, choose } = dashboardOf(page);
  const tile = (name: string) => page.getByRole('region', { name, exact: true });
  const knows = tile(`What ${agent} knows`);
  const needs = tile('Needs you').getByRole('listitem').filter({ hasText: agent });
  await page.goto(`/overview?agent=${agent}`);
  await expect(knows).toContainText('Nothing yet');
  await expect(tile('Last sleep')).toContainText('has not slept yet');

  await storePair(product, agent, 'conflict', ['Van colour: blue', 'Van colour: white']);
  await api.storeChat(agent);
  const sleep = await api.post(`/agents/${agent}/sleeps`, { wait: true });
  for (let time = 0; time < 10; time++)
    await api.post(`/agents/${agent}/recall`, { query: 'van colour' });
  const run = await api.post('/runs', {
    goal: `Stock take by ${agent}`,
    tasks: [{ key: 'count', title: 'Count the shelves', agent }],
  });
  await api.post(`/tasks/${run.tasks[0].id}/reports`, {
    progress: 0.4,
    status: 'blocked',
    question: 'Which shelves?',
  });

  const { kinds } = await api.get(`/agents/${agent}/overview`);
  await expect(knows).toContainText(`Episodes ${kinds.episode}`);
  await expect(tile('Compression')).toContainText(/\d to 1\s*episodes to concepts/);
  await expect(tile('Health')).toContainText(/Worker\s*running.*Fact extraction\s*up to date/);
  await expect(tile('Last sleep').getByRole('link')).toHaveAttribute(
    'href',
    new RegExp(`sleep=${sleep.id}`),
  );
  await expect(tile('Live runs').getByRole('link', { name: agent })).toHaveAttribute(
    'href',
    new RegExp(`run=${run.id}`),
  );
  await expect(needs).toHaveText([/1 blocked task/, /conflict/, /never reports use/]);
  await needs.getByText('Recalls, but never reports use').click();
  await expect(needs.getByText('/recalls/RECALL_ID/feedback')).toBeVisible();
  await expectAccessible(page);

  await choose('Time span', 'Last 7 days');
  await expect(page).toHaveURL(/days=7/);
  await tile('What changed lately').getByRole('link').first().click();
  await expect(inspector).toBeVisible();
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(390);
  await needs.getByRole('link', { name: /conflict/ }).click();
  await expect(page.getByRole('list', { name: 'Open pairs' })).toContainText('Van colour');
});
