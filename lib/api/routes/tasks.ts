import { pageQuerySchema, pageSchema } from '@/lib/core/schemas/common';
import { reportReplySchema, runSchema } from '@/lib/core/schemas/run';
import {
  artifactSchema,
  taskMemorySchema,
  taskSchema,
  transcriptEntrySchema,
} from '@/lib/core/schemas/run-details';
import {
  answerInputSchema,
  ratingInputSchema,
  reassignmentSchema,
  reportSchema,
  splitSchema,
  taskQuerySchema,
} from '@/lib/core/schemas/run-requests';
import { getArtifact } from '@/lib/runs/read/artifacts';
import { answerTask, continueTask, rateTask } from '@/lib/runs/steer/decide-task';
import { collectTask, getTask } from '@/lib/runs/read/get-task';
import { reportTask } from '@/lib/runs/report-task';
import { cancelTask, reassignTask, retryTask, splitTask } from '@/lib/runs/steer/steer-task';
import { listTaskMemories, listTranscript } from '@/lib/runs/read/task-records';
import { maskedRoute } from '../masked-route';
import { route } from '../route';

export const taskRoutes = [
  route({
    name: 'getTask',
    method: 'get',
    path: '/tasks/{id}',
    summary: "Read a task, and collect a person's answer or order",
    query: taskQuerySchema,
    reply: taskSchema,
    handle: (ctx, { id, query }) => (query.peek ? getTask(ctx, id) : collectTask(ctx, id)),
  }),
  maskedRoute({
    name: 'reportTask',
    method: 'post',
    path: '/tasks/{id}/reports',
    summary: "Report a task's progress, and get a verdict",
    body: reportSchema,
    reply: reportReplySchema,
    handle: (ctx, { id, body }) => reportTask(ctx, id, body),
  }),
  maskedRoute({
    name: 'splitTask',
    method: 'post',
    path: '/tasks/{id}/split',
    summary: 'Stop a task and put the rest into subtasks; the answer holds the tasks that changed',
    body: splitSchema,
    reply: runSchema,
    handle: (ctx, { id, body }) => splitTask(ctx, id, body),
  }),
  route({
    name: 'reassignTask',
    method: 'post',
    path: '/tasks/{id}/reassign',
    summary: 'Give a task to another agent, which starts afresh',
    body: reassignmentSchema,
    reply: taskSchema,
    handle: (ctx, { id, body }) => reassignTask(ctx, id, body.agent),
  }),
  route({
    name: 'retryTask',
    method: 'post',
    path: '/tasks/{id}/retry',
    summary: 'Try a task again, or all that was left undone below it',
    reply: taskSchema,
    handle: (ctx, { id }) => retryTask(ctx, id),
  }),
  route({
    name: 'cancelTask',
    method: 'post',
    path: '/tasks/{id}/cancel',
    summary: 'Cancel a task and its subtasks',
    reply: taskSchema,
    handle: (ctx, { id }) => cancelTask(ctx, id),
  }),
  maskedRoute({
    name: 'answerTask',
    method: 'post',
    path: '/tasks/{id}/answer',
    summary: 'Answer a blocked task',
    body: answerInputSchema,
    reply: taskSchema,
    handle: (ctx, { id, body }) => answerTask(ctx, id, body),
  }),
  route({
    name: 'continueTask',
    method: 'post',
    path: '/tasks/{id}/continue',
    summary: 'Let a slow task continue, or give a silent one more time',
    reply: taskSchema,
    handle: (ctx, { id }) => continueTask(ctx, id),
  }),
  maskedRoute({
    name: 'rateTask',
    method: 'put',
    path: '/tasks/{id}/rating',
    summary: "Rate a finished task's result",
    body: ratingInputSchema,
    reply: taskSchema,
    handle: (ctx, { id, body }) => rateTask(ctx, id, body),
  }),
  route({
    name: 'listTranscript',
    method: 'get',
    path: '/tasks/{id}/transcript',
    summary: "List a task's notes and messages, the oldest first",
    query: pageQuerySchema,
    reply: pageSchema(transcriptEntrySchema),
    handle: (ctx, { id, query }) => listTranscript(ctx, id, query),
  }),
  route({
    name: 'listTaskMemories',
    method: 'get',
    path: '/tasks/{id}/memories',
    summary: 'List the memories that a task wrote and used',
    query: pageQuerySchema,
    reply: pageSchema(taskMemorySchema),
    handle: (ctx, { id, query }) => listTaskMemories(ctx, id, query),
  }),
  route({
    name: 'getArtifact',
    method: 'get',
    path: '/artifacts/{id}',
    summary: 'Read an artifact with its content',
    reply: artifactSchema,
    handle: (ctx, { id }) => getArtifact(ctx, id),
  }),
];
