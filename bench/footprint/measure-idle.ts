import { setTimeout } from 'node:timers/promises';
import type { Demo } from '@/lib/core/schemas/demo';
import type { Product } from '@/test/support/product';
import { createClient } from '../support/client';
import { printFigures, printHeading, since, type Meter } from './usage';

const POLL_MS = 1_000;
const MINUTE_SECONDS = 60;

/** Loads the demo, is served a page and a recall, and then asks for nothing. */
export async function measureIdle(product: Product, meter: Meter): Promise<void> {
  const call = createClient(product.url, product.adminKey);
  let demo = await call<Demo>('POST', '/demo', {});
  while (demo.status === 'loading')
    demo = await setTimeout(POLL_MS).then(() => call('GET', '/demo'));
  const [agent] = demo.agents;
  if (demo.status !== 'ready' || !agent) throw new Error(`The demo did not load. ${demo.detail}`);

  const signedIn = await fetch(product.signInLink, { redirect: 'manual' });
  const cookie = signedIn.headers.getSetCookie().map((line) => line.split(';')[0]);
  const page = await fetch(`${product.url}/overview`, {
    headers: { cookie: cookie.join('; ') },
    redirect: 'error',
  });
  if (!page.ok) throw new Error(`The page answered ${page.status}.`);
  await page.text();
  const { text: query, user } = agent.questions[0]!;
  await call('POST', `/agents/${agent.id}/recall`, { query, user: user ?? undefined });

  printHeading('Idle, with the demo', meter);
  await setTimeout(MINUTE_SECONDS * 1_000);
  printFigures('resident after a minute, MB', meter.residentMb());
  const before = meter.cpuSeconds();
  await setTimeout(MINUTE_SECONDS * 1_000);
  const shares = since(before, meter.cpuSeconds()).map((used) => (100 * used) / MINUTE_SECONDS);
  printFigures('CPU in the next minute, % of a core', shares, 2);
}
