import { DormouseError } from '@/lib/core/errors';
import type { ConnectionTest } from '@/lib/core/schemas/model';
import { readSetup } from '@/lib/reasoning/connection/setup';
import { NO_AGENT } from '@/lib/reasoning/means';
import { connectedModel } from '@/lib/reasoning/model/connected-model';
import { probe } from '@/lib/reasoning/model/probe';
import type { Context } from '../context';
import { permitInstallation } from '../permit';

/** Tests the connection that applies. */
export async function testConnection(ctx: Context): Promise<ConnectionTest> {
  permitInstallation(ctx.caller, 'admin');
  const { connection } = await readSetup(ctx);
  if (!connection) throw new DormouseError('conflict', 'No model is connected.');
  const model = connectedModel(ctx, { agent: NO_AGENT });
  return probe(connection, (request, signal) => model.ask(request, signal));
}
