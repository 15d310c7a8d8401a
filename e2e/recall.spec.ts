import type { Page } from '@playwright/test';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

const QUERY = 'Why does my knee hurt?';

const regionOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const resultsOf = (page: Page, name = 'Results') => regionOf(page, name).locator('ol > li');

test('the playground explains a recall and changes nothing', async ({ page, api, agent }) => {
  const { button } = dashboardOf(page);
  await api.storeChat(agent);
  const before = await api.get(`/agents/${agent}/memories`);
  await page.goto(`/recall?agent=${agent}`);
  await page.getByRole('searchbox', { name: 'Query' }).fill(QUERY);
  await expect(resultsOf(page).first()).toContainText(
    /knee pain.*meaning\s0\.\d\d\s· words\s0\.\d\d/i,
  );
  await expect(regionOf(page, 'Results')).toContainText('Reached from');
  await expect(regionOf(page, 'Timings')).toContainText(/ms on the (fast|slow) path/);
  await expect(regionOf(page, 'Context for the prompt')).toContainText('weak hips');

  await button('Options').click();
  await page.getByRole('spinbutton', { name: 'Results' }).fill('2');
  await button('Apply').click();
  await expect(resultsOf(page)).toHaveCount(2);
  await expect(regionOf(page, 'Near misses')).toContainText('Outranked');
  await expectAccessible(page);

  await button('Options').click();
  await page.getByLabel('Token budget').fill('60');
  await button('Apply').click();
  await expect(regionOf(page, 'Near misses')).toContainText('Over budget');

  await button(/Options/).click();
  await page.getByLabel('As of').fill('2001-01-01T00:00');
  await button('Apply').click();
  await expect(page.getByText('Nothing is recalled')).toBeVisible();

  expect(await api.get(`/agents/${agent}/memories`)).toEqual(before);
  expect((await api.get(`/agents/${agent}/recalls`)).total).toBe(0);
});

test('weights are tried out, then saved to the agent', async ({ page, api, agent }) => {
  const { button } = dashboardOf(page);
  const saved = async () => (await api.get(`/agents/${agent}`)).settings.ranking;
  await api.post(`/agents/${agent}/memories`, { content: 'The canteen opens at noon' });
  await page.goto(`/recall?agent=${agent}&q=canteen`);
  await button('Habit').click();
  await page.getByRole('slider', { name: 'Recency' }).press('Home');
  await expect(resultsOf(page).first()).toContainText(/strength\s0\.[1-9]\d$/);
  expect(await saved()).toBe('relevance');
  await button('Save to agent').click();
  await expect.poll(saved).toEqual({ relevance: 0.4, strength: 0.4, recency: 0 });
  await button('Undo').click();
  await expect.poll(saved).toBe('relevance');
});

test('"Why not this one?" names the cause', async ({ page, api, agent }) => {
  const { inspector, choose } = dashboardOf(page);
  const verdict = regionOf(page, 'Verdict');
  await api.storeChat(agent);
  await api.post(`/agents/${agent}/memories`, { user: 'ola', content: 'Ola hurt a knee skiing' });
  await page.goto(`/recall?agent=${agent}&q=${encodeURIComponent(QUERY)}`);

  for (const [search, cause] of [
    ['skiing', 'In another scope'],
    ['Copper tape', 'Not relevant enough'],
  ] as const) {
    await page.getByRole('searchbox', { name: 'Find the memory' }).fill(search);
    await regionOf(page, 'Why not this one?').getByRole('button', { name: search }).click();
    await expect(verdict).toContainText(cause);
  }
  await expectAccessible(page);

  await resultsOf(page).first().getByRole('link').first().click();
  await inspector.getByRole('link', { name: 'Why not recalled?' }).click();
  await expect(verdict).toContainText('It is recalled');
  await choose('Kind', 'Note');
  await expect(verdict).toContainText('Filtered out');
});

test('a real recall is listed as scored then, and replayed beside today', async ({
  page,
  api,
  agent,
}) => {
  const { button } = dashboardOf(page);
  const add = (content: string) => api.post(`/agents/${agent}/memories`, { user: 'ola', content });
  const old = await add('The ferry leaves from pier 4');
  const recall = await api.post(`/agents/${agent}/recall`, { user: 'ola', query: 'ferry pier' });
  await api.post(`/recalls/${recall.id}/feedback`, { used: [old.id], outcome: 'helpful' });
  await add('The ferry pier is closed in winter');

  await page.goto(`/recall?agent=${agent}`);
  await button('Recorded').click();
  await expect(page.getByRole('row', { name: 'ferry pier' })).toContainText('1 of 1, helpful');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'ferry pier' }).click();
  await expect(resultsOf(page, 'As scored then')).toHaveText([/pier 4.*Used/]);
  await expect(resultsOf(page, 'Replayed today').filter({ hasText: 'winter' })).toContainText(
    'New',
  );
  await expectAccessible(page);

  await button('Open in playground').click();
  await expect(resultsOf(page)).toHaveCount(2);
  await expect(button('Choose user: ola')).toBeVisible();
});

test('a recorded recall keeps the words that were recalled', async ({ page, api, agent }) => {
  const { inspector } = dashboardOf(page);
  const { id } = await api.post(`/agents/${agent}/memories`, { content: 'The ferry uses pier 1' });
  const moveTo = (pier: number) =>
    api.patch(`/memories/${id}`, { content: `The ferry uses pier ${pier}` });
  await moveTo(2);
  await api.post(`/agents/${agent}/recall`, { query: 'ferry pier' });
  // More versions than one page of the history holds.
  for (let pier = 30; pier <= 42; pier++) await moveTo(pier);

  await page.goto(`/memories?agent=${agent}&memory=${id}`);
  await inspector.getByRole('tab', { name: 'Recalls 1' }).click();
  await expectAccessible(page);
  await inspector.getByRole('link', { name: 'ferry pier' }).click();
  await expect(resultsOf(page, 'As scored then')).toHaveText([/pier 2.*Changed since/]);
  await expect(resultsOf(page, 'Replayed today')).toHaveText([/pier 42/]);
});
