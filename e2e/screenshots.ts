// Makes the pictures in docs/images from the built product and its demo: `npx tsx e2e/screenshots.ts`.
import { join } from 'node:path';
import { chromium } from 'playwright';
import config from '../playwright.config';
import { runDormouse, startProduct } from '../test/support/product';
import { apiOf } from './support/api';

const IMAGES = join(import.meta.dirname, '../docs/images');
const AGENT = 'demo-assistant';

/** For a page's transitions and the map's first drawing. */
const SETTLE_MS = 1_500;

const product = await startProduct();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const loading = runDormouse(['demo'], { DORMOUSE_HOME: product.home });
  if ((await loading.ended) !== 0) throw new Error(loading.output());
  const { items } = await apiOf(product).get(
    `/agents/${AGENT}/memories?user=maya&kind=concept&sort=strength&limit=1`,
  );
  const page = await browser.newPage({ viewport: config.use?.viewport, deviceScaleFactor: 1.5 });
  await page.goto(product.signInLink);

  const pictures = [
    ['overview', 'light', '', 'text=Launch the long-tail cargo bike'],
    ['memories', 'light', `user=maya&sort=strength&memory=${items[0].id}`, 'text=Learned from'],
    ['map', 'dark', 'user=maya', 'canvas'],
    ['chat', 'light', 'user=maya&conversation=Catching+up', 'text=glute bridges'],
    ['sleep', 'light', '', 'role=list[name="Phases"]'],
    ['recall', 'light', 'user=maya&q=What+causes+my+knee+pain%3F&limit=6', 'text=Near misses'],
  ] as const;
  for (const [name, colorScheme, query, landmark] of pictures) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${product.url}/${name}?agent=${AGENT}&${query}`);
    await page.locator(landmark).first().waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: join(IMAGES, `${name}.png`) });
  }
} finally {
  await browser.close();
  await product.stop();
}
