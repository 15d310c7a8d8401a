import type { Page } from '@playwright/test';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

const SLEEP_MS = 120_000;

function partsOf(page: Page) {
  const report = page.getByRole('article', { name: 'Report' });
  return {
    ...dashboardOf(page),
    report,
    status: report.getByRole('status').first(),
    section: (name: string) => report.getByRole('region', { name, exact: true }),
    start: (name: string) =>
      page.getByRole('main').getByRole('button', { name, exact: true }).click(),
  };
}

test('a person previews a sleep, reads its report, and undoes one entry and then all', async ({
  page,
  api,
  agent,
}) => {
  test.slow();
  await api.storeChat(agent);
  for (const content of ['The depot shuts early on Fridays.', 'On Fridays the depot shuts early']) {
    await api.post(`/agents/${agent}/memories`, { content });
  }
  const { report, status, section, start, inspector } = partsOf(page);
  const concepts = async () => (await api.get(`/agents/${agent}/memories?kind=concept`)).total;
  await page.goto(`/sleep?agent=${agent}`);
  await expect(page.getByText('It has not slept yet')).toBeVisible();

  await start('Preview');
  await expect(status).toHaveText('Preview', { timeout: SLEEP_MS });
  await expect(section('Learned')).toContainText('Concept');
  expect(await concepts()).toBe(0);

  await start('Sleep for real');
  await expect(status).toHaveText('Done', { timeout: SLEEP_MS });
  await expect(report).toContainText('local reasoning');
  await section('Learned').getByRole('list', { name: 'Sources' }).getByRole('link').first().click();
  await expect(inspector).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await report.getByRole('button', { name: /Merged/ }).click();
  await page.waitForURL(/section=merged/);
  await page.reload();
  const merge = section('Merged').getByRole('listitem').filter({ hasText: 'depot' });
  await merge.getByRole('button', { name: 'Undo' }).click();
  await expect(merge).toContainText('Undone');
  await expect(section('Learned')).toBeHidden();

  await start('Undo all');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Undo all' }).click();
  await expect(status).toHaveText('Undone', { timeout: SLEEP_MS });
  expect(await concepts()).toBe(0);
});

test('the schedule is changed in plain words', async ({ page, api, agent }) => {
  await page.goto(`/sleep?agent=${agent}`);
  const triggers = page.getByRole('region', { name: 'Triggers' });
  await expect(triggers).toContainText('Only on request');
  await triggers.getByRole('button', { name: 'Change' }).click();
  await triggers.getByRole('switch').click();
  await triggers.getByLabel('Repeat').selectOption('Cron pattern');
  await triggers.getByLabel('Pattern').fill('at dawn');
  await expect(triggers.getByRole('button', { name: 'Save' })).toBeDisabled();
  await triggers.getByLabel('Repeat').selectOption('Weekdays');
  await triggers.getByLabel('Time').fill('22:30');
  await expectAccessible(page);
  await triggers.getByRole('button', { name: 'Save' }).click();
  await expect(triggers).toContainText(/At 22:30, Monday through Friday\s*Next:/);
  expect((await api.get(`/agents/${agent}`)).settings.sleepSchedule).toBe('30 22 * * 1-5');
});

test('a sleep that would merge away half of a scope waits for approval', async ({
  page,
  api,
  agent,
}) => {
  test.slow();
  for (let bay = 1; bay <= 10; bay++) {
    for (const content of [
      `Bay ${bay} shuts early on Fridays.`,
      `On Fridays bay ${bay} shuts early`,
    ]) {
      await api.post(`/agents/${agent}/memories`, { content });
    }
  }
  const { id } = await api.post(`/agents/${agent}/sleeps`, { wait: true });
  const { status, section } = partsOf(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/review?agent=${agent}`);
  const held = page.getByRole('region', { name: 'Held sleeps' });
  await expect(held.getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);
  await held.getByRole('link', { name: /^the sleep of/ }).click();
  await expect(page).toHaveURL(new RegExp(`sleep=${id}`));
  await expect(status).toHaveText('Needs you');
  await expect(held.getByRole('listitem')).toHaveCount(5);
  await held.getByRole('button', { name: 'Show more' }).click();
  await expect(held.getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  await held.getByRole('button', { name: 'Approve' }).click();
  await expect(section('Merged')).toContainText('10', { timeout: SLEEP_MS });
  await expect(held).toBeHidden();
});
