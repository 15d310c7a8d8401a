import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Import } from '@/lib/core/schemas/import';
import type { Recall } from '@/lib/core/schemas/recall';
import type { Product } from '@/test/support/product';
import { questions } from '../speed/texts';
import { createClient } from '../support/client';
import { writeChatExport } from './chat-export';
import { printFigures, printHeading, since, sumOf, type Meter } from './usage';

const SAMPLE_MS = 100;
const RECALL_MS = 10_000;
/** By then the worker has put its model away, so loading it again counts as added. */
const SETTLE_MS = 40_000;

export interface ImportSize {
  megabytes: string;
  minutes: string;
}

/** Imports a chat export into a new installation, and recalls from it throughout. */
export async function measureImport(
  product: Product,
  meter: Meter,
  size: ImportSize,
): Promise<void> {
  const call = createClient(product.url, product.adminKey);
  const file = join(product.home, 'export.zip');
  await Promise.all([
    writeChatExport(file, Number(size.megabytes) * 2 ** 20),
    setTimeout(SETTLE_MS),
  ]);
  const before = meter.residentMb();
  printHeading(`An export of ${size.megabytes} MB`, meter);
  printFigures('resident before, MB', before);

  async function peakOf<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
    let peak = meter.residentMb();
    const sampling = setInterval(() => {
      const now = meter.residentMb();
      if (sumOf(now) > sumOf(peak)) peak = now;
    }, SAMPLE_MS);
    const result = await work().finally(() => clearInterval(sampling));
    printFigures(`most added ${label}, MB`, since(before, peak));
    return result;
  }
  const asked = questions();
  async function recallLater(): Promise<Recall> {
    await setTimeout(RECALL_MS);
    return call('POST', '/agents/bench/recall', { query: asked.next().value });
  }

  let state = await peakOf('while it is read', () => upload(product, file));
  await peakOf('while it is stored', async () => {
    while (state.status === 'running') {
      await recallLater();
      state = await call('GET', `/imports/${state.id}`);
    }
  });
  if (state.status !== 'done') throw new Error(`The import is ${state.status}. ${state.error}`);
  await peakOf(`in ${size.minutes} min of vectors and facts`, async () => {
    for (const endMs = Date.now() + Number(size.minutes) * 60_000; Date.now() < endMs;) {
      if ((await recallLater()).results.length === 0) throw new Error('A recall found nothing.');
    }
  });
  console.log(`${state.imported} of ${state.total} messages were stored.`);
}

async function upload({ url, adminKey }: Product, file: string): Promise<Import> {
  const response = await fetch(`${url}/api/v1/agents/bench/imports?filename=export.zip`, {
    method: 'POST',
    headers: { authorization: `Bearer ${adminKey}` },
    body: await openAsBlob(file),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Import;
}
