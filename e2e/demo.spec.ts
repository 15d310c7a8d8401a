import { runDormouse, type Product } from '../test/support/product';
import { startMigratedProduct } from '../test/support/shortcuts';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, strictTest as test } from './support/test';

const LOAD_MS = 300_000;

let product: Product;
test.beforeAll(async () => {
  product = await startMigratedProduct();
});
test.afterAll(() => product.stop());

async function demoCommand(home: string, ...args: string[]) {
  const command = runDormouse(['demo', ...args], { DORMOUSE_HOME: home });
  return { code: await command.ended, output: command.output() };
}

test('an empty installation loads the demo, shows it off, and removes it', async ({ page }) => {
  test.setTimeout(LOAD_MS + 180_000);
  const { button, open, drawing } = dashboardOf(page);
  const banner = page.getByRole('region', { name: 'Demo' });
  await page.goto(product.signInLink);
  await button('Load the demo').click();
  await expect(banner.getByRole('progressbar')).toBeVisible();
  await expect(banner.getByText('Sample data', { exact: true })).toBeVisible({ timeout: LOAD_MS });

  await open('Overview');
  await expect(page.getByRole('main')).toContainText('Launch the long-tail cargo bike');
  await expectAccessible(page);

  await open('Map');
  expect((await drawing()).nodes.length).toBeGreaterThan(10);
  await expect(banner).toBeVisible();

  await open('Chat');
  await button('Where is my passport?').click();
  const log = page.getByRole('log', { name: 'Conversation' });
  await expect(log).toContainText('Your passport is in the fire safe.');
  await expect(log.getByRole('link', { name: /^Citation/ }).first()).toBeVisible();

  expect((await demoCommand(product.home)).output).toContain('already loaded');

  await open('Overview');
  await button('Remove the demo').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(button('Load the demo')).toBeVisible();
  await expect(banner).toBeHidden();
});

test('the command says what to do when Dormouse is not running', async () => {
  const { code, output } = await demoCommand(`${product.home}/elsewhere`);
  expect(code).toBe(1);
  expect(output).toMatch(/not running.*Start it first/);
});
