import type { Page } from '@playwright/test';
import type { ExtractionInput } from '@/lib/reasoning/model/extraction/format';
import { startMigratedProduct } from '../test/support/shortcuts';
import { aFactEach } from '../test/support/scripted-claims';
import { startScriptedModel, type ScriptedModel } from '../test/support/scripted-model';
import { startScriptedOpenAi } from '../test/support/scripted-openai';
import { apiOf, type Api } from './support/api';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, strictTest } from './support/test';

const KEY = 'sk-typed-into-the-page';
const FINE = { answer: { ok: true } };

/** A connection applies to every agent, so each test has an installation of its own. */
const test = strictTest.extend<{ claude: ScriptedModel<ExtractionInput>; api: Api }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  claude: async ({}, use) => {
    const claude = await startScriptedModel<ExtractionInput>();
    claude.script = () => FINE;
    await use(claude);
    await claude.close();
  },
  api: [
    async ({ page, claude }, use) => {
      const product = await startMigratedProduct({ env: { ANTHROPIC_BASE_URL: claude.url } });
      await page.request.get(product.signInLink);
      await page.goto(`${product.url}/settings`);
      await expect(page.getByText('No model is connected')).toBeVisible();
      await use(apiOf(product));
      await page.goto('about:blank');
      await product.stop();
    },
    { auto: true, timeout: 120_000 },
  ],
});

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('an admin tests, saves, changes and removes a connection', async ({
  page,
  claude,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*model\/connection/);
  const { button } = dashboardOf(page);
  const model = panel(page, 'Model');
  await button('Connect a model').click();
  await expect(page.getByLabel('Address')).toHaveValue(claude.url);
  await page.getByLabel('API key', { exact: true }).fill(KEY);
  claude.script = () => ({ status: 401 });
  await button('Test and save').click();
  await expect(model.getByRole('alert')).toContainText('refused the key. Nothing was saved.');
  await expectAccessible(page);

  claude.script = () => FINE;
  await button('Test and save').click();
  await expect(model).toContainText('The test passed: claude-haiku-5-5 answered');
  await expect(model).toContainText('Connected');
  await expect(button('Change')).toBeFocused();
  await expect(panel(page, 'Failed calls')).toContainText('refused the key');
  expect(await page.content()).not.toContain(KEY);

  await button('Change').click();
  await page.getByLabel('Light model').fill('claude-sonnet-5-6');
  await button('Test and save').click();
  await expect(model).toContainText('The test passed: claude-sonnet-5-6 answered');
  expect(claude.requests.at(-1)?.authorization).toBe(`Bearer ${KEY}`);

  const endpoint = await startScriptedOpenAi();
  endpoint.script = () => FINE;
  await button('Change').click();
  await page.getByRole('radio', { name: /OpenAI-compatible/ }).check();
  await page.getByLabel('Address').fill(endpoint.url);
  await page.getByLabel('Strong model').fill('tiny:1b');
  await button('Test and save').click();
  await expect(model).toContainText('The test passed: tiny:1b answered');
  await button('Test').click();
  await expect.poll(() => endpoint.requests.length).toBe(2);
  await expect(panel(page, 'Use')).toContainText('in 5 calls');
  expect(endpoint.requests[0]?.authorization).toBeUndefined();
  await endpoint.close();
  await expectAccessible(page);

  await button('Remove').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(model).toContainText('No model is connected');
});

test('relearning shows its cost first, waits at the budget, and can be retried', async ({
  page,
  api,
  claude,
}) => {
  const { button } = dashboardOf(page);
  const learning = panel(page, 'Learning');
  const setCalls = async (calls: string) => {
    await button('Change limits').click();
    await page.getByLabel('Calls a day').fill(calls);
    await button('Save limits').click();
  };
  const messages = ['I keep bees.', 'I restore clocks.'].map((content) => ({
    role: 'user',
    content,
  }));
  await api.put('/agents/clerk', { settings: { autoSleep: false } });
  await api.post('/agents/clerk/messages', { user: 'ida', wait: true, messages });
  await api.put('/model/connection', { provider: 'anthropic', url: claude.url, key: KEY });
  await page.reload();
  await expect(learning).toContainText('2 read locally');

  await setCalls('1');
  await expect(page.getByRole('meter', { name: 'Calls today' })).toHaveAttribute(
    'aria-valuetext',
    '1 of 1',
  );
  await expect(panel(page, 'Model')).toContainText('Budget spent');
  await button('Relearn with the model').click();
  await expect(page.getByRole('dialog')).toContainText(
    /About 1, to claude-haiku-5-5.*Under \$0.01.*2 days/,
  );
  await expectAccessible(page);
  await button('Relearn').click();
  await expect(learning).toContainText('2 waiting');
  expect(claude.requests).toHaveLength(1);

  claude.script = () => ({ text: '', stop: 'refusal' });
  await setCalls('100');
  await expect(learning).toContainText('2 failed');
  await expect(panel(page, 'Model').getByRole('alert')).toContainText('refused', {
    timeout: 15_000,
  });
  claude.script = aFactEach;
  await button('Retry').click();
  await expect(learning).toContainText('2 read by the model');
  await page.reload();
  await expect(panel(page, 'Failed calls')).toContainText('The model refused to answer.');
  await expect(page.getByRole('row', { name: /Learning facts/ })).toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test('anyone but an admin gets a plain message', async ({ page, api, expectedErrors }) => {
  expectedErrors.push(/403.*v1\/model/);
  const { key } = await api.post('/keys', { name: 'Curator', role: 'curator' });
  await page.setExtraHTTPHeaders({ authorization: `Bearer ${key}` });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This page is not open to you' })).toBeVisible();
});
