import { shorten } from '../label';
import type { Order, TaskStatus } from '../schemas/run';
import type { Report } from '../schemas/run-requests';
import { artifactsOf } from './attempt-state';
import { collected, type LogLine, type TaskState } from './state';
import { isOpen } from './totals';
import { judgePace, type Judgement } from './verdict';

interface Reported {
  task: TaskState;
  judgement: Judgement;
  log: LogLine[];
}

const LISTED_CHARS = 120;

const ENDINGS = {
  done: 'Finished',
  failed: 'Failed',
  aborted: 'Stopped early',
  cancelled: 'Cancelled',
} as const;

const STOP_ORDERS: Partial<Record<Order['action'], string>> = {
  split: 'ordered it to stop and be split',
  reassign: 'gave it to another agent',
  retry: 'ordered a new attempt',
  cancel: 'cancelled it',
};

/** How a report ends its attempt, if it does. */
export function endingOf({ status, compacted }: Report): keyof typeof ENDINGS | null {
  if (compacted) return 'failed';
  return status === undefined || isOpen(status) ? null : status;
}

/**
 * The attempt that a report belongs to. One that names none is taken for the interrupted attempt's
 * until that has been told to stop, and when it says that it has stopped.
 */
export function attemptOf({ attempt, status, order }: TaskState, report: Report): number {
  if (report.attempt !== undefined) return report.attempt;
  const restarted = order?.action === 'retry' || order?.action === 'reassign';
  if (status !== 'pending' || !restarted || !order.interrupted) return attempt;
  return order.collectedAt === null || report.status === 'aborted' ? attempt - 1 : attempt;
}

/** The task after a report, what the report is told, and what is worth a line in the log. */
export function applyReport(
  before: TaskState,
  report: Report,
  { at, pausedBy }: { at: string; pausedBy: string | null },
): Reported {
  const told = { ...before, order: collected(before.order, at) };
  if (attemptOf(before, report) < before.attempt || !isOpen(before.status)) {
    return { task: told, judgement: judgeLate(before, report), log: [] };
  }
  const status = statusAfter(before, report);
  const asks = status === 'blocked';
  const task: TaskState = {
    ...told,
    status,
    progress: status === 'done' ? 1 : report.progress,
    contextUsed: report.contextUsed ?? before.contextUsed,
    note: report.note ?? before.note,
    question: asks ? (report.question ?? before.question ?? report.note ?? null) : null,
    // An answer is repeated until the next question, in case a reply was lost.
    answer: asks && before.answer?.collectedAt ? null : collected(before.answer, at),
    silent: false,
    startedAt: before.startedAt ?? at,
    reportedAt: at,
    finishedAt: isOpen(status) ? null : at,
  };
  const judgement = judge(task, report, pausedBy);
  const after = { ...task, ...judgement };
  return { task: after, judgement, log: linesFor(before, after, report) };
}

function statusAfter(task: TaskState, report: Report): TaskStatus {
  const ending = endingOf(report);
  if (ending) return ending;
  const { question, status, progress } = report;
  if (question !== undefined) return question === task.answer?.question ? 'running' : 'blocked';
  if (status === 'blocked') return task.answer?.collectedAt === null ? 'running' : 'blocked';
  // A sign of life from a task that has asked and got no further does not withdraw its question.
  const waits = task.status === 'blocked' && !task.silent && progress <= task.progress;
  return waits && status === undefined ? 'blocked' : 'running';
}

function judge(task: TaskState, report: Report, pausedBy: string | null): Judgement {
  const { status, progress, contextUsed, order } = task;
  if (!isOpen(status)) {
    const reason = report.compacted ? 'Failed: its context was compacted.' : `${ENDINGS[status]}.`;
    return { verdict: status === 'done' ? 'continue' : 'abort', reason, atRisk: false };
  }
  const pace = judgePace({ progress, contextUsed: contextUsed ?? 0 });
  if (status === 'blocked') return { ...pace, verdict: 'blocked', reason: 'Waiting for a person.' };
  if (pausedBy !== null) {
    return { ...pace, verdict: 'blocked', reason: `${pausedBy} paused the run.` };
  }
  if (pace.verdict === 'abort' && order?.action === 'continue') {
    return { ...pace, verdict: 'continue', reason: `${order.by} let it continue. ${pace.reason}` };
  }
  return pace;
}

/** For a report on an attempt that is over. */
function judgeLate(task: TaskState, report: Report): Judgement {
  const { order, status } = task;
  const stop = (reason: string): Judgement => ({ verdict: 'abort', reason, atRisk: false });
  const isCurrent = attemptOf(task, report) === task.attempt;
  const restarted = order?.action === 'retry' || order?.action === 'reassign';
  const ordered = order && restarted !== isCurrent && STOP_ORDERS[order.action];
  if (ordered) return stop(`${order.by} ${ordered}.`);
  if (!isCurrent) return stop(`Attempt ${task.attempt} has taken its place.`);
  if (status === 'done' && report.status === 'done') {
    return { verdict: 'continue', reason: `${ENDINGS.done}.`, atRisk: false };
  }
  return stop(`The task has already ended as ${status}.`);
}

/** Only turns are logged, so that a task which reports often does not flood the log. */
function linesFor(before: TaskState, after: TaskState, report: Report): LogLine[] {
  const reason = after.reason ?? '';
  if (!isOpen(after.status)) {
    const failed = after.status === 'failed' || after.status === 'aborted';
    const made = artifactsOf(report).map(({ name }) => name);
    const text =
      made.length > 0 ? `${reason} Made ${shorten(made.join(', '), LISTED_CHARS)}` : reason;
    return [{ kind: failed ? 'problem' : 'event', text }];
  }
  const lines: LogLine[] = [];

  if (before.silent) lines.push({ kind: 'event', text: 'Reports again.' });
  if (after.status === 'blocked') {
    if (before.status === 'blocked' && !before.silent && before.question === after.question) {
      return lines;
    }
    const text = after.question === null ? 'Is blocked.' : `Asks: ${after.question}`;
    lines.push({ kind: 'problem', text });
  } else if (after.verdict === 'abort' && before.verdict !== 'abort') {
    lines.push({ kind: 'problem', text: `Told to stop. ${reason}` });
  } else if (after.verdict === 'continue' && after.atRisk && !before.atRisk) {
    lines.push({ kind: 'problem', text: reason });
  }
  return lines;
}
