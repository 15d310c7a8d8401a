import { chromium } from 'playwright';
import { PAGES } from '@/components/shell/pages';
import { findChromium } from '@/scripts/chromium.mjs';
import type { Target } from '../support/target';

const PATIENCE_MS = 60_000;

/**
 * Text, because the compiler adds helpers to a function that the page would lack. The page must be
 * still for two frames running, since one answer often brings the next request.
 */
const WATCH = `
  const send = window.fetch;
  let awaited = 0;
  window.fetch = (url, ...rest) => {
    if (!String(url).includes('/api/')) return send(url, ...rest);
    awaited++;
    return send(url, ...rest).finally(() => awaited--);
  };
  const isStill = (main) =>
    awaited === 0 && main?.querySelector('h1') &&
    ![...main.querySelectorAll('[role=status]')].some((it) => it.textContent.trim() === 'Loading') &&
    (location.pathname !== '/map' || main.querySelector('canvas'));
  window.usable = (async () => {
    for (let still = 0; still < 2; still = isStill(document.querySelector('main')) ? still + 1 : 0) {
      if (performance.now() > ${PATIENCE_MS}) return false;
      await new Promise(requestAnimationFrame);
    }
    return !document.body.textContent.includes('could not be loaded');
  })();`;

export interface Visits {
  /** One for each page of the dashboard. A visit loads it afresh, and ends when it can be used. */
  pages: { name: string; visit: () => Promise<void> }[];
  close: () => Promise<void>;
}

/** A page can be used when all that it asked for has come and is drawn. */
export async function visitPages({ url, key }: Target, agent: string): Promise<Visits> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ extraHTTPHeaders: { authorization: `Bearer ${key}` } });
  await page.addInitScript(WATCH);
  async function visit(pathname: string): Promise<void> {
    await page.goto(`${url}${pathname}?agent=${agent}`, { waitUntil: 'commit' });
    if (!(await page.evaluate('window.usable'))) throw new Error(`${pathname} did not load.`);
  }
  return {
    pages: PAGES.map(({ name, pathname }) => ({ name, visit: () => visit(pathname) })),
    close: () => browser.close(),
  };
}
