import { existsSync } from 'node:fs';
import envPaths from 'env-paths';
import { parseSettings, type Settings } from '@/lib/core/settings';

/** From the environment, then from `.env` in the working directory. */
export function loadSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile('.env');
  const { data, cache } = envPaths('dormouse', { suffix: '' });
  return parseSettings(process.env, { DORMOUSE_HOME: data, DORMOUSE_MODELS: cache });
}
