import { randomBytes } from 'node:crypto';
import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitInstallation } from '@/lib/access/permit';
import { DormouseError, invalidRequest, notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { CreatedWebhook, NewWebhook, Webhook, WebhookEdit } from '@/lib/core/schemas/webhook';
import { namesPrivateHost } from '@/lib/core/webhooks/address';
import { WEBHOOK_LIMITS } from '@/lib/core/webhooks/rules';
import { PRIVATE_ADDRESS, SECRET_PREFIX } from './post-signed';
import { findWebhook, toWebhook, type Target } from './stored-webhook';

function permitUrl({ settings }: Context, url: string): void {
  if (!settings.DORMOUSE_PRIVATE_WEBHOOKS && namesPrivateHost(url)) {
    throw invalidRequest(`url: ${PRIVATE_ADDRESS}`);
  }
}

export async function createWebhook(ctx: Context, input: NewWebhook): Promise<CreatedWebhook> {
  permitInstallation(ctx.caller, 'admin');
  permitUrl(ctx, input.url);
  if ((await ctx.db.webhook.count()) >= WEBHOOK_LIMITS.webhooks) {
    const why = `There are ${WEBHOOK_LIMITS.webhooks} webhooks already. Remove one first.`;
    throw new DormouseError('conflict', why);
  }
  const secret = SECRET_PREFIX + randomBytes(32).toString('base64');
  const row = await ctx.db.webhook.create({
    data: {
      id: uuid(),
      body: ctx.codec.seal({ url: input.url, secret } satisfies Target),
      events: [...new Set(input.events)],
      agentId: input.agent,
      paused: false,
      createdAt: ctx.now(),
    },
  });
  return { ...(await toWebhook(ctx, row)), secret };
}

export async function listWebhooks(ctx: Context, query: PageQuery): Promise<Page<Webhook>> {
  permitInstallation(ctx.caller, 'admin');
  const window = pageWindow(query);
  const rows = await ctx.db.webhook.findMany({ orderBy: { id: 'asc' }, ...window });
  const items = await Promise.all(rows.map((row) => toWebhook(ctx, row)));
  return pageOf(items, await ctx.db.webhook.count(), window);
}

export async function editWebhook(ctx: Context, id: string, edit: WebhookEdit): Promise<Webhook> {
  const { url, events, paused } = edit;
  const { secret } = ctx.codec.open<Target>((await findWebhook(ctx, id)).body);
  if (url) permitUrl(ctx, url);
  const [row] = await ctx.db.webhook.updateManyAndReturn({
    where: { id },
    data: {
      body: url && ctx.codec.seal({ url, secret } satisfies Target),
      events: events && [...new Set(events)],
      paused,
      restUntil: null,
    },
  });
  if (!row) throw notFound('webhook', id);
  return toWebhook(ctx, row);
}

export async function removeWebhook(ctx: Context, id: string): Promise<Webhook> {
  const webhook = await toWebhook(ctx, await findWebhook(ctx, id));
  await ctx.db.webhook.deleteMany({ where: { id } });
  return webhook;
}
