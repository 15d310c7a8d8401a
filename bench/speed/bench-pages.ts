import { chromium } from 'playwright';
import { findChromium } from '@/scripts/chromium.mjs';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';
import { markSlept, sleepOnce } from '../support/sleeps';

/** Enough for a map that is full. */
const SLEPT_ON = 2_000;
const CALLS = 20;
const VISITS = 5;

const READS = [
  'memories',
  'memories?sort=strength',
  'memories?sort=uses',
  'memories?q=ladder',
  'timeline',
  'transcripts',
  'graph?limit=60&faded=true&fill=true',
  'graph/replay',
  'heatmap',
  'overview',
  'tiers',
  'extraction',
];

/** A page, and what shows that it can be used. */
const PAGES = {
  memories: '[role=grid] [role=rowgroup] [role=row]',
  map: 'canvas',
  overview: 'svg[aria-label^=From]',
};

/** Times what the dashboard asks for, each call after a write, and then its pages in a browser. */
export async function benchPages(target: Target, agent: string): Promise<void> {
  const { call, url, key } = target;
  await markSlept(target, agent, SLEPT_ON);
  await sleepOnce(target, agent);
  await target.sql('VACUUM (ANALYZE)', []);
  const afterWrite = async (times: number, work: () => Promise<unknown>): Promise<number[]> => {
    const timesMs: number[] = [];
    while (timesMs.length < times) {
      await call('POST', `/agents/${agent}/memories`, { kind: 'note', content: 'A write.' });
      timesMs.push(await timeMs(work));
    }
    return timesMs;
  };
  for (const read of READS) {
    printTimes(
      `GET ${read}`,
      await afterWrite(CALLS, () => call('GET', `/agents/${agent}/${read}`)),
    );
  }
  const body = { message: 'Who borrowed the ladder?' };
  printTimes(
    'POST chat',
    await afterWrite(CALLS, () => call('POST', `/agents/${agent}/chat`, body)),
  );

  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ extraHTTPHeaders: { authorization: `Bearer ${key}` } });
    for (const [name, landmark] of Object.entries(PAGES)) {
      const visit = async (): Promise<void> => {
        await page.goto(`${url}/${name}?agent=${agent}`, { waitUntil: 'commit' });
        await page.locator(landmark).first().waitFor();
      };
      printTimes(`the page ${name}, until usable`, await afterWrite(VISITS, visit));
    }
  } finally {
    await browser.close();
  }
}
