import { v7 as uuid } from 'uuid';
import { invalidRequest, notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import { roleSchema, type CreatedKey, type Key, type NewKey } from '@/lib/core/schemas/access';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { ApiKey } from '@/lib/db/generated/client';
import type { Context } from './context';
import { permitInstallation } from './permit';
import { hashSecret, newSecret } from './secrets';

export function toKey(row: ApiKey): Key {
  return {
    id: row.id,
    name: row.name,
    role: roleSchema.parse(row.role),
    agent: row.agentId,
    user: row.userId,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString() ?? null,
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  };
}

export async function createKey(ctx: Context, input: NewKey): Promise<CreatedKey> {
  permitInstallation(ctx.caller, 'admin');
  const expiresAt = input.expiresAt === undefined ? null : new Date(input.expiresAt);
  if (expiresAt && expiresAt <= ctx.now()) {
    throw invalidRequest('expiresAt: must be in the future.');
  }
  const key = `dm_${newSecret()}`;
  const row = await ctx.db.apiKey.create({
    data: {
      id: uuid(),
      name: input.name,
      secretHash: hashSecret(key),
      role: input.role,
      agentId: input.agent,
      userId: input.user,
      createdAt: ctx.now(),
      expiresAt,
    },
  });
  return { ...toKey(row), key };
}

export async function listKeys(ctx: Context, query: PageQuery): Promise<Page<Key>> {
  permitInstallation(ctx.caller, 'admin');
  const window = pageWindow(query);
  const rows = await ctx.db.apiKey.findMany({ orderBy: { id: 'desc' }, ...window });
  return pageOf(rows.map(toKey), await ctx.db.apiKey.count(), window);
}

export async function revokeKey(ctx: Context, id: string): Promise<Key> {
  permitInstallation(ctx.caller, 'admin');
  const row = await ctx.db.apiKey.findUnique({ where: { id } });
  if (!row) throw notFound('key', id);
  await ctx.db.apiKey.deleteMany({ where: { id } });
  return toKey(row);
}
