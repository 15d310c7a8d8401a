import type { Budget, ModelSettings } from '@/lib/core/schemas/model';
import { writeSetup } from '@/lib/reasoning/connection/setup';
import type { Context } from '../context';
import { permitInstallation } from '../permit';
import { getModelSettings } from './get-model-settings';
import { resumeWork } from './resume-work';

export async function setBudget(ctx: Context, budget: Budget): Promise<ModelSettings> {
  permitInstallation(ctx.caller, 'admin');
  await writeSetup(ctx, budget);
  await resumeWork(ctx);
  return getModelSettings(ctx);
}
