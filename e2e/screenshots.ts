// Makes the pictures in docs/images from the built product: `npx tsx e2e/screenshots.ts`.
import { join } from 'node:path';
import { chromium } from 'playwright';
import config from '../playwright.config';
import { startProduct } from '../test/support/product';
import { apiOf, type Api } from './support/api';

const IMAGES = join(import.meta.dirname, '../docs/images');
const AGENT = '/agents/assistant';

const PERSPECTIVES = [
  { name: 'Home', description: 'cooking, baking bread, dough, garden, vegetables' },
  { name: 'Health', description: 'running, training, injuries, pain, sleep, diet' },
  { name: 'Work', description: 'job, deadlines, databases, services, migrations' },
  { name: 'Travel', description: 'trips, trains, hotels, Portugal, languages' },
  { name: 'Family', description: 'sister, relatives, friends' },
];

/** What Maya keeps asking about, and how often. The answers grow stronger with each use. */
const QUESTIONS = {
  'What helps with my knee pain?': 9,
  'How is my half marathon training going?': 6,
  'What did I book for Lisbon?': 4,
  'How do I look after my sourdough starter?': 3,
  'What is growing in the greenhouse?': 2,
};

async function live(api: Api) {
  await api.put(AGENT, { name: 'Assistant', perspectives: PERSPECTIVES });
  await api.put(`${AGENT}/users/maya`, { name: 'Maya' });
  await api.storeChat('assistant');
  await api.post(`${AGENT}/sleeps`, { wait: true });
  for (const [query, times] of Object.entries(QUESTIONS)) {
    for (let asked = 0; asked < times; asked++) {
      const { id, results } = await api.post(`${AGENT}/recall`, { user: 'maya', query });
      const used = results.slice(0, 2 + (asked % 5)).map((result: { id: string }) => result.id);
      await api.post(`/recalls/${id}/feedback`, { used, outcome: 'helpful' });
    }
  }
}

const product = await startProduct();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const api = apiOf(product);
  await live(api);
  const { items } = await api.get(`${AGENT}/memories?kind=concept&sort=strength&limit=1`);
  const page = await browser.newPage({ viewport: config.use?.viewport, deviceScaleFactor: 1.5 });
  await page.goto(product.signInLink);

  const pictures = [
    ['memories', 'light', `sort=strength&memory=${items[0].id}`, 'text=Learned from'],
    ['map', 'dark', '', 'canvas'],
    ['recall', 'light', 'q=Why+did+my+knee+hurt+after+running%3F&limit=6', 'text=Near misses'],
  ] as const;
  for (const [name, colorScheme, query, landmark] of pictures) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${product.url}/${name}?agent=assistant&user=maya&${query}`);
    await page.locator(landmark).first().waitFor();
    await page.waitForLoadState('networkidle');
    await page.screenshot({ path: join(IMAGES, `${name}.png`) });
  }
} finally {
  await browser.close();
  await product.stop();
}
