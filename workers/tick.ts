import type { Context } from '@/lib/access/context';
import { retryAfterOutage } from '@/lib/activity/jobs/retry-after-outage';
import { startDueCourses } from '@/lib/courses/start-due-courses';
import { enqueueEmbed } from '@/lib/db/jobs';
import { resumeSealing } from '@/lib/db/reseal';
import { releaseDeadWorkers } from '@/lib/db/workers';
import { canFillVectors } from '@/lib/memory/vectors/fill-vectors';
import { tendRuns } from '@/lib/orchestrator/tend-runs';
import { noticeSilentTasks } from '@/lib/runs/notice-silent-tasks';
import { startDueSleeps } from '@/lib/sleep/start-due-sleeps';
import { refreshSummaries } from '@/lib/sleep/tidy/refresh-summaries';
import { tendWebhooks } from '@/lib/webhooks/tend-webhooks';
import { trimActivity } from '@/lib/activity/trim-activity';
import { startRetention } from '@/lib/privacy/start-retention';
import { startDueBackup } from '@/lib/backup/start-due-backup';
import { tendImports } from '@/lib/transfer/import/tend-imports';

/** What every worker does in each round of looking for work. Each step is safe to run in many workers at once. */
export async function tick(ctx: Context): Promise<void> {
  await releaseDeadWorkers(ctx.db);
  if (await canFillVectors(ctx)) await enqueueEmbed(ctx.db);
  await startDueSleeps(ctx);
  await refreshSummaries(ctx);
  await startDueCourses(ctx);
  await tendRuns(ctx);
  await noticeSilentTasks(ctx);
  await tendWebhooks(ctx);
}

export const HOUSEKEEPING_MS = 60_000;

/** The same, for what can wait a minute. */
export async function keepHouse(ctx: Context): Promise<void> {
  await retryAfterOutage(ctx.db);
  await resumeSealing(ctx);
  await tendImports(ctx);
  await startRetention(ctx);
  await trimActivity(ctx);
  await startDueBackup(ctx);
}
