import { setTimeout } from 'node:timers/promises';
import { asWorker, type Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import type { Demo } from '@/lib/core/schemas/demo';
import type { Settings } from '@/lib/core/settings';
import { isWorkerUp } from '@/lib/db/workers';
import { getDemo } from '@/lib/demo/get-demo';
import { removeDemo, requestDemo } from '@/lib/demo/request-demo';
import { openInstallation } from '../open-installation';

const POLL_MS = 250;

export interface DemoOptions {
  remove?: boolean;
  reset?: boolean;
}

/** The running worker does the loading, so Ctrl-C only stops the watching. */
export async function demo(settings: Settings, root: string, options: DemoOptions): Promise<void> {
  const opened = await openInstallation(settings, root);
  const ctx = asWorker(opened.services);
  try {
    await ctx.embedder.close();
    console.log(await (options.remove ? remove(ctx) : load(ctx, options)));
  } finally {
    await opened.close();
  }
}

async function remove(ctx: Context): Promise<string> {
  const { status } = await getDemo(ctx);
  await removeDemo(ctx);
  return status === 'absent' ? 'There is no demo to remove.' : 'The demo has been removed.';
}

async function load(ctx: Context, { reset }: DemoOptions): Promise<string> {
  let demo = await requestDemo(ctx, { reset });
  if (demo.status === 'ready') return 'The demo is already loaded. `--reset` loads it afresh.';
  for (let shownTenth = -1; demo.status === 'loading'; demo = await nextState(ctx)) {
    const tenth = Math.floor(demo.progress * 10);
    if (tenth !== shownTenth) console.log(`${String(tenth * 10).padStart(3)}%  ${demo.detail}`);
    shownTenth = tenth;
  }
  if (demo.status !== 'ready') {
    const cause = demo.detail ?? 'It was removed meanwhile.';
    throw new DormouseError('conflict', `The demo did not load. ${cause}`);
  }
  const agents = demo.agents.map(({ id }) => id).join(', ');
  return `The demo is ready: ${agents}.\nOpen the dashboard; \`dormouse login\` prints a link to it.`;
}

async function nextState(ctx: Context): Promise<Demo> {
  if (!(await isWorkerUp(ctx.db))) {
    throw new DormouseError(
      'unavailable',
      'No worker is running. The demo loads once `dormouse start` or `dormouse worker` starts one.',
    );
  }
  await setTimeout(POLL_MS);
  return getDemo(ctx);
}
