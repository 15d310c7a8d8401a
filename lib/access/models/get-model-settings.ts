import type { ModelSettings, ShownConnection } from '@/lib/core/schemas/model';
import type { Connection } from '@/lib/reasoning/connection/connection';
import { problemOf } from '@/lib/reasoning/connection/model-status';
import { claudeDefaults, readSetup } from '@/lib/reasoning/connection/setup';
import type { Context } from '../context';
import { permitInstallation } from '../permit';

export async function getModelSettings(ctx: Context): Promise<ModelSettings> {
  permitInstallation(ctx.caller, 'admin');
  const { connection, budget } = await readSetup(ctx);
  return {
    connection: connection && (await show(connection)),
    environmentHasKey: ctx.settings.ANTHROPIC_API_KEY !== undefined,
    claudeDefaults: claudeDefaults(ctx.settings),
    budget,
  };
}

async function show(connection: Connection): Promise<ShownConnection> {
  const { source, provider, url, lightModel, strongModel, price, hasKey } = connection;
  const problem = await problemOf(connection);
  return { source, provider, url, lightModel, strongModel, price, hasKey, problem };
}
