import type { Budget, ModelSettings } from '@/lib/core/schemas/model';
import type { Settings } from '@/lib/core/settings';
import type { ModelSettings as SettingsRow } from '@/lib/db/generated/client';
import type { Means } from '../means';
import { baseUrlOf, type Connection, type ConnectionFields } from './connection';
import { openKey } from './sealed-key';

/** The id of the one row of `ModelSettings`. */
const SETTINGS_ROW = 1;

const DEFAULT_BUDGET: Budget = { dailyCalls: 2_000, dailyTokens: 5_000_000 };

interface Setup {
  /** The saved one, else the environment's. */
  connection: Connection | null;
  budget: Budget;
  lastCallFailed: boolean;
}

/** Never cached, so that a change applies to the next call of every process. */
export async function readSetup({ db, codec, settings }: Means): Promise<Setup> {
  const row = await db.modelSettings.findUnique({ where: { id: SETTINGS_ROW } });
  return {
    connection: row?.connection
      ? savedConnection(settings, codec.open(row.connection), row.sealedKey)
      : environmentConnection(settings),
    budget: {
      dailyCalls: row?.dailyCalls ?? DEFAULT_BUDGET.dailyCalls,
      dailyTokens: row?.dailyTokens ?? DEFAULT_BUDGET.dailyTokens,
    },
    lastCallFailed: row?.failing ?? false,
  };
}

export async function writeSetup(
  { db }: Means,
  update: Partial<Omit<SettingsRow, 'id'>>,
): Promise<void> {
  const where = { id: SETTINGS_ROW };
  await db.modelSettings.upsert({ where, create: { ...where, ...update }, update });
}

export function claudeDefaults(settings: Settings): ModelSettings['claudeDefaults'] {
  return {
    url: baseUrlOf({ provider: 'anthropic', url: settings.ANTHROPIC_BASE_URL }),
    lightModel: settings.DORMOUSE_LIGHT_MODEL,
    strongModel: settings.DORMOUSE_STRONG_MODEL,
  };
}

function savedConnection(
  settings: Settings,
  fields: ConnectionFields,
  sealedKey: string | null,
): Connection {
  return {
    ...fields,
    source: 'saved',
    hasKey: sealedKey !== null,
    readKey: async () => (sealedKey === null ? null : openKey(settings, sealedKey, fields)),
  };
}

function environmentConnection(settings: Settings): Connection | null {
  const key = settings.ANTHROPIC_API_KEY;
  if (!key) return null;
  return {
    ...claudeDefaults(settings),
    provider: 'anthropic',
    price: null,
    source: 'environment',
    hasKey: true,
    readKey: () => Promise.resolve(key),
  };
}
