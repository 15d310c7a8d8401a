import type { Estimate, Work } from '@/lib/core/schemas/model';
import { estimateExtraction } from '@/lib/reasoning/usage/estimate';
import type { Context } from '../context';
import { permitRole } from '../permit';

/** Whoever may load a history may ask what it would cost. */
export async function estimateLoad(
  ctx: Context,
  work: Work,
): Promise<{ estimate: Estimate | null }> {
  permitRole(ctx.caller, 'writer');
  return { estimate: await estimateExtraction(ctx, work) };
}
