import { messageOf } from '@/lib/core/errors';
import type { ModelStatus } from '@/lib/core/schemas/status';
import type { Means } from '../means';
import { readToday } from '../usage/budget';
import type { Connection } from './connection';
import { readSetup } from './setup';

/** Null without a model. */
export async function readModelStatus(means: Means): Promise<ModelStatus | null> {
  const { connection, budget, lastCallFailed } = await readSetup(means);
  if (!connection) return null;
  const { budgetSpent, renewsAt } = await readToday(means, budget);
  const failing = lastCallFailed || (await problemOf(connection)) !== null;
  return { name: connection.strongModel, budgetSpent, renewsAt, failing };
}

/** Why this process cannot use the connection's key. */
export function problemOf(connection: Connection): Promise<string | null> {
  return connection.readKey().then(() => null, messageOf);
}
