import type { ModelSettings } from '@/lib/core/schemas/model';
import { writeSetup } from '@/lib/reasoning/connection/setup';
import type { Context } from '../context';
import { permitInstallation } from '../permit';
import { getModelSettings } from './get-model-settings';
import { resumeWork } from './resume-work';

/** The key goes with it. Afterwards the environment's connection applies, if there is one. */
export async function removeConnection(ctx: Context): Promise<ModelSettings> {
  permitInstallation(ctx.caller, 'admin');
  await writeSetup(ctx, { connection: null, sealedKey: null, failing: false });
  await resumeWork(ctx);
  return getModelSettings(ctx);
}
