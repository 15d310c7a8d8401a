import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Product } from '../test/support/product';
import type { Api } from './support/api';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

function runsOf(page: Page) {
  const tree = page.getByRole('treegrid', { name: 'Tasks' });
  const rows = tree.getByRole('rowgroup').getByRole('row');
  return {
    ...dashboardOf(page),
    tree,
    rows,
    row: (title: string) => rows.filter({ has: page.getByText(title, { exact: true }) }),
    panel: page.getByRole('complementary', { name: 'Task' }),
    log: page.getByRole('region', { name: 'Log', exact: true }),
  };
}

async function startRun(api: Api, agent: string) {
  const run = await api.post('/runs', {
    goal: `Open the shop of ${agent}`,
    tasks: [
      { key: 'prepare', title: 'Prepare' },
      { key: 'lease', title: 'Sign the lease', parent: 'prepare', agent },
      { key: 'paint', title: 'Paint the walls', parent: 'prepare', agent },
      { key: 'open', title: 'Open the doors', dependsOn: ['prepare'], agent },
    ],
  });
  const ids = Object.fromEntries(run.tasks.map(({ key, id }) => [key, id]));
  const report = (key: string, body: object) => api.post(`/tasks/${ids[key]}/reports`, body);
  return { id: run.id, ids, report };
}

function runScript(script: string, { url, adminKey }: Product) {
  const env = { ...process.env, NODE_OPTIONS: '', DORMOUSE_URL: url, DORMOUSE_KEY: adminKey };
  return execFileSync(process.execPath, ['--input-type=module'], { input: script, env }).toString();
}

test("the empty page's script starts a run", async ({ page, api, agent, installation }) => {
  const { url, adminKey } = installation.product;
  const headers = { authorization: `Bearer ${adminKey}` };
  for (const { id } of (await api.get('/runs?limit=500')).items) {
    await fetch(`${url}/api/v1/runs/${id}`, { method: 'DELETE', headers });
  }
  await page.goto(`/runs?agent=${agent}`);
  const script = await page.locator('pre').innerText();
  await expectAccessible(page);
  expect(runScript(script, installation.product)).toContain('blocked');
  const listed = page.getByRole('link', { name: /Try the run monitor/ });
  await expect(listed).toContainText('1 blocked');
  await expectAccessible(page);
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Try the run monitor' })).toBeVisible();

  const { button } = runsOf(page);
  await button('More for this run').click();
  await page.getByRole('menuitem', { name: 'Remove the run' }).click();
  await button('Remove').click();
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test("the manual's script finishes its run", async ({ page, installation }) => {
  const script = /```js\n(.*?)```/s.exec(readFileSync('docs/runs.md', 'utf8'))![1];
  const output = runScript(script, installation.product);
  expect(output).toContain('Audit the favourite: Too slow to finish');
  await page.goto(/The run is done: (\S+)/.exec(output)![1]);
  const { row, log } = runsOf(page);
  await expect(row('Audit site 2')).toContainText('done');
  await expect(log).toContainText('auditor kept 1 lesson');
});

test('a person answers, pauses and splits, and sees what was collected', async ({
  page,
  api,
  agent,
}) => {
  const { row, panel, log, button } = runsOf(page);
  const run = await startRun(api, agent);
  await page.goto(`/runs?run=${run.id}`);
  await expect(row('Open the doors')).toContainText('after Prepare');
  const asking = { progress: 0.4, question: 'For how many years?' };
  await run.report('lease', asking);
  await button('Answer').click();
  await expect(panel.getByLabel('Your answer')).toBeFocused();
  await page.keyboard.type('Three <b>years</b>');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(panel).toContainText('Not collected yet');
  expect((await run.report('lease', asking)).answer).toBe('Three <b>years</b>');
  await expect(panel).toContainText('Collected at');
  await expect(log).toContainText('Answered: Three <b>years</b>');

  await button('Pause').click();
  await expect(page.getByText('Paused by Owner')).toBeVisible();
  expect((await run.report('lease', { progress: 0.5 })).verdict).toBe('blocked');
  await button('Resume').click();
  await expect(button('Pause')).toBeVisible();

  const slow = { progress: 0.3, contextUsed: 0.61 };
  await run.report('paint', slow);
  await row('Paint the walls').click();
  await expect(panel).toContainText('At this pace its context fills at 49% done');
  await button('Let it continue').click();
  await expect(panel).toContainText('Owner let it continue');
  expect((await run.report('paint', slow)).verdict).toBe('continue');
  await button('Stop and split').click();
  await panel.getByLabel('What is left to do').fill('North wall\nSouth wall');
  await panel.getByLabel('Each waits for the one before').check();
  await expectAccessible(page);
  await button('Stop and split').click();
  await expect(row('South wall')).toContainText('after North wall');
  expect((await run.report('paint', slow)).verdict).toBe('abort');
});

test('a person reassigns, cancels a branch and retries it', async ({ page, api, agent }) => {
  const { row, panel, button } = runsOf(page);
  await api.put(`/agents/${agent}-2`, { name: `Painter ${agent}` });
  const run = await startRun(api, agent);
  await run.report('paint', { progress: 0.2, contextUsed: 0.1 });
  await page.goto(`/runs?task=${run.ids.paint}`);
  await button('Reassign').click();
  await panel.getByLabel('Agent').selectOption(`${agent}-2`);
  await button('Hand over').click();
  await expect(row('Paint the walls')).toContainText('Painter');
  await expect(panel).toContainText('attempt 2');

  await row('Prepare').click();
  await button('Cancel branch').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel branch' }).click();
  await expect(row('Sign the lease')).toContainText('cancelled');
  await button('Retry what is not done').click();
  await expect(row('Sign the lease')).toContainText('ready');
});

test('a finished task shows its memories, words and artifacts, and is rated', async ({
  page,
  api,
  agent,
}) => {
  const { panel, inspector, button } = runsOf(page);
  const known = await api.post(`/agents/${agent}/memories`, { content: 'The landlord is Ms Oyo' });
  const run = await startRun(api, agent);
  await run.report('lease', {
    progress: 1,
    contextUsed: 0.4,
    status: 'done',
    used: [known.id],
    lessons: ['Ask for a break clause'],
    transcript: [{ role: 'assistant', content: 'I will ring her.' }],
    artifacts: [{ name: 'lease.md', content: 'Rent is due monthly.' }],
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/runs?task=${run.ids.lease}`);
  await button('Good').click();
  await expect(button('Good')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await panel.getByRole('link', { name: /Ask for a break clause/ }).click();
  await expect(inspector).toContainText('Ask for a break clause');
  await page.keyboard.press('Escape');
  for (const [tab, text] of [
    ['Memory', 'The landlord is Ms Oyo'],
    ['Transcript', 'I will ring her.'],
    ['Artifacts', 'Rent is due monthly.'],
  ]) {
    await panel.getByRole('tab', { name: tab }).click();
    await expect(panel.getByRole('tabpanel')).toContainText(text);
  }
  await expect(page).toHaveURL(/part=artifacts/);
  await page.reload();
  await expect(panel).toContainText('Rent is due monthly.');
  for (const [opener, name] of [
    [button('Download'), /^lease\.md$/],
    [page.getByRole('link', { name: 'Export progress' }), /^run-.*\.json$/],
  ] as const) {
    const [download] = await Promise.all([page.waitForEvent('download'), opener.click()]);
    expect(download.suggestedFilename()).toMatch(name);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.goto('/runs?view=expertise');
  await expect(page.getByRole('row', { name: /Rated good/ })).toContainText('1 of 1');
  await expectAccessible(page);
});

test('2,000 tasks are drawn a screen at a time, and polled by difference', async ({
  page,
  api,
  agent,
}) => {
  const { tree, rows, row, panel, choose } = runsOf(page);
  const tasks = Array.from({ length: 2_000 }, (_, i) => ({
    key: `t${i}`,
    title: `Part ${i}`,
    parent: i % 100 ? `t${i - (i % 100)}` : undefined,
    agent,
  }));
  const run = await api.post('/runs', { goal: 'Count the stock', tasks });
  await page.goto(`/runs?run=${run.id}&task=${run.tasks[1950].id}`);
  await expect(row('Part 1950')).toBeInViewport();
  expect(await rows.count()).toBeLessThan(60);

  const poll = page.waitForResponse(
    async (response) =>
      response.url().includes('since=') && (await response.json()).tasks.length > 0,
  );
  await api.post(`/tasks/${run.tasks[1951].id}/reports`, { progress: 0.3, contextUsed: 0.4 });
  expect((await (await poll).json()).tasks).toHaveLength(2);
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('heading', { name: 'Part 1951' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tree).toBeFocused();

  await choose('Show', 'Needs attention');
  await expect(rows).toHaveText([/Part 1900/, /Part 1951.*at risk/]);
  await page.keyboard.press('k');
  await page.keyboard.press('ArrowLeft');
  await expect(rows).toHaveCount(1);
});
