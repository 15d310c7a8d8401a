import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { type Product } from '../../test/support/product';
import { startMigratedProduct } from '../../test/support/shortcuts';
import { apiOf, type Api } from './api';

export { expect };

/** Fails a test whose page logs an error, unless the test has added a pattern for it. */
export const strictTest = base.extend<{ expectedErrors: RegExp[] }>({
  expectedErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],
});

interface Installation {
  product: Product;
  session: Awaited<ReturnType<BrowserContext['storageState']>>;
}

/** Signed in to an installation that the tests share, each with an agent of its own. */
export const test = strictTest.extend<{ api: Api; agent: string }, { installation: Installation }>({
  installation: [
    async ({ playwright }, use) => {
      const product = await startMigratedProduct();
      const visitor = await playwright.request.newContext();
      await visitor.get(product.signInLink);
      await use({ product, session: await visitor.storageState() });
      await product.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ installation }, use) => use(installation.product.url),
  storageState: ({ installation }, use) => use(installation.session),
  api: ({ installation }, use) => use(apiOf(installation.product)),
  agent: async ({ api }, use, { testId }) => {
    const agent = `agent-${testId.slice(-6)}`;
    await api.put(`/agents/${agent}`, { settings: { autoSleep: false } });
    await use(agent);
  },
});

/** The page as it stands passes axe, in light and in dark. */
export async function expectAccessible(page: Page) {
  // Text that is still fading in has not reached its contrast.
  await page.addStyleTag({ content: '* { transition: none !important }' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // No page has a frame, so axe needs no second page to join their results in.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // The two schemes differ only in colour.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}
