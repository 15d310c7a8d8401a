import { pageSchema } from '@/lib/core/schemas/common';
import { runSchema, runSummarySchema } from '@/lib/core/schemas/run';
import { expertiseSchema, logEntrySchema, runDocumentSchema } from '@/lib/core/schemas/run-details';
import {
  addedTasksSchema,
  expertiseQuerySchema,
  logQuerySchema,
  newLogEntrySchema,
  newRunSchema,
  runQuerySchema,
  runsQuerySchema,
} from '@/lib/core/schemas/run-requests';
import { playDemoRun } from '@/lib/demo/live-run';
import { startRun } from '@/lib/orchestrator/start-run';
import { addTasks } from '@/lib/runs/create-run';
import { getExpertise } from '@/lib/runs/read/get-expertise';
import { getRunDocument } from '@/lib/runs/read/get-run-document';
import { getRun, listRuns } from '@/lib/runs/read/get-runs';
import { addLogEntry, listLog } from '@/lib/runs/run-log';
import { cancelRun, removeRun, setPaused } from '@/lib/runs/steer/steer-run';
import { maskedRoute } from '../masked-route';
import { route, type Route } from '../route';
import { taskRoutes } from './tasks';

export const runRoutes: Route[] = [
  maskedRoute({
    name: 'createRun',
    method: 'post',
    path: '/runs',
    summary: 'Create a run for your orchestrator to report on, or for the built-in one',
    body: newRunSchema,
    reply: runSchema,
    handle: (ctx, { body }) => startRun(ctx, body),
  }),
  route({
    name: 'listRuns',
    method: 'get',
    path: '/runs',
    summary: 'List runs, the newest first',
    query: runsQuerySchema,
    reply: pageSchema(runSummarySchema),
    handle: (ctx, { query }) => listRuns(ctx, query),
  }),
  route({
    name: 'getRun',
    method: 'get',
    path: '/runs/{id}',
    summary: 'Read a run with its tasks, or with those that have changed',
    query: runQuerySchema,
    reply: runSchema,
    handle: (ctx, { id, query }) => getRun(ctx, id, query.since),
  }),
  route({
    name: 'getRunState',
    method: 'get',
    path: '/runs/{id}/state',
    summary: "Read a run's whole progress as one document, to resume from",
    reply: runDocumentSchema,
    handle: (ctx, { id }) => getRunDocument(ctx, id),
  }),
  maskedRoute({
    name: 'addTasks',
    method: 'post',
    path: '/runs/{id}/tasks',
    summary: 'Add tasks to a run; the answer holds the tasks that changed',
    body: addedTasksSchema,
    reply: runSchema,
    handle: (ctx, { id, body }) => addTasks(ctx, id, body.tasks),
  }),
  route({
    name: 'listRunLog',
    method: 'get',
    path: '/runs/{id}/log',
    summary: "List a run's events, problems and decisions, the newest first",
    query: logQuerySchema,
    reply: pageSchema(logEntrySchema),
    handle: (ctx, { id, query }) => listLog(ctx, id, query),
  }),
  maskedRoute({
    name: 'addRunLogEntry',
    method: 'post',
    path: '/runs/{id}/log',
    summary: "Log a problem or decision of the orchestrator's own",
    body: newLogEntrySchema,
    reply: logEntrySchema,
    handle: (ctx, { id, body }) => addLogEntry(ctx, id, body),
  }),
  route({
    name: 'pauseRun',
    method: 'post',
    path: '/runs/{id}/pause',
    summary: 'Pause a run: its reports are told to wait',
    reply: runSummarySchema,
    handle: (ctx, { id }) => setPaused(ctx, id, true),
  }),
  route({
    name: 'resumeRun',
    method: 'post',
    path: '/runs/{id}/resume',
    summary: 'Resume a paused run, or have the built-in orchestrator try again',
    reply: runSummarySchema,
    handle: (ctx, { id }) => setPaused(ctx, id, false),
  }),
  route({
    name: 'cancelRun',
    method: 'post',
    path: '/runs/{id}/cancel',
    summary: 'Cancel all that is not done in a run',
    reply: runSummarySchema,
    handle: (ctx, { id }) => cancelRun(ctx, id),
  }),
  route({
    name: 'removeRun',
    method: 'delete',
    path: '/runs/{id}',
    summary: 'Remove a run for good; what its agents learned stays',
    reply: runSummarySchema,
    handle: (ctx, { id }) => removeRun(ctx, id),
  }),
  route({
    name: 'getExpertise',
    method: 'get',
    path: '/expertise',
    summary: "Who knows what: agents by topic, with each one's record in runs",
    query: expertiseQuerySchema,
    reply: expertiseSchema,
    handle: (ctx, { query }) => getExpertise(ctx, query.user),
  }),
  route({
    name: 'playDemoRun',
    method: 'post',
    path: '/demo/run',
    summary: "Start the demo's live run, or find the one that is playing",
    reply: runSchema,
    handle: playDemoRun,
  }),
  ...taskRoutes,
];
