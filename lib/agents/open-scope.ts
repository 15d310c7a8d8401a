import type { Context } from '@/lib/access/context';
import { permitAddress, permitChange, type Address } from '@/lib/access/permit';
import { notFound } from '@/lib/core/errors';
import type { Role } from '@/lib/core/schemas/access';
import { markActive } from './active-day';
import { createScope } from './create-scope';
import { findRecallScopes } from './find-scopes';
import { addressOf, type Scope } from './scope';

/** The scope at an address, created together with its agent if this is the first write. */
export async function ensureScope(ctx: Context, address: Address): Promise<Scope> {
  const permitted = permitAddress(ctx.caller, 'writer', address);
  const find = async (): Promise<Scope | undefined> =>
    (await findRecallScopes(ctx, permitted)).find((scope) => scope.user === permitted.user);
  const scope = (await find()) ?? (await createScope(ctx, permitted).then(find));
  if (!scope) throw notFound('agent', address.agent);
  return scope;
}

/** For a caller's write to an address, which makes today one of the scope's active days. */
export async function openScope(ctx: Context, address: Address): Promise<Scope> {
  return markActive(ctx, await ensureScope(ctx, address));
}

/** For a caller's change to something that was found by its id. */
export function openFoundScope(ctx: Context, scope: Scope, role: Role = 'writer'): Promise<Scope> {
  permitChange(ctx.caller, role, addressOf(scope));
  return markActive(ctx, scope);
}
