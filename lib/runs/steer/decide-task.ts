// What is a person's to decide. It takes an admin, so that an orchestrator cannot overrule its verdicts.
import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { isAtWork, shownStatus } from '@/lib/core/runs/state';
import { isOpen } from '@/lib/core/runs/totals';
import type { Task } from '@/lib/core/schemas/run-details';
import type { AnswerInput, RatingInput } from '@/lib/core/schemas/run-requests';
import { changeTask, findSteerable, wrongStatus } from '../change/change-task';
import { newOrder } from '../change/orders';
import { logDecision, newDelivery, putTask } from '../change/run-change';

const UNBLOCKED = { status: 'running', silent: false, verdict: null, reason: null } as const;

export async function answerTask(ctx: Context, id: string, input: AnswerInput): Promise<Task> {
  return changeTask(ctx, await findSteerable(ctx, id, 'admin'), (change, task) => {
    const { status, question } = task.state;
    if (status !== 'blocked') throw wrongStatus(task, 'answered');
    if (input.question !== undefined && input.question !== question) {
      throw new DormouseError('conflict', 'question: the task now asks something else.');
    }
    const answer = { text: input.answer, question, ...newDelivery(change) };
    putTask(change, task, { ...UNBLOCKED, question: null, answer });
    logDecision(change, `Answered: ${input.answer}`, id);
  });
}

/** Gives a silent task more time; lets any other finish this attempt whatever its pace. */
export async function continueTask(ctx: Context, id: string): Promise<Task> {
  return changeTask(ctx, await findSteerable(ctx, id, 'admin'), (change, task) => {
    const { status, silent } = task.state;
    if (!isAtWork(status)) throw wrongStatus(task, 'told to continue');
    putTask(change, task, silent ? UNBLOCKED : { order: newOrder(change, task, 'continue') });
    logDecision(change, silent ? 'Given more time.' : 'Allowed to continue.', id);
  });
}

/** The rating also goes on the record of the agent whose attempt it was. */
export async function rateTask(ctx: Context, id: string, input: RatingInput): Promise<Task> {
  const { rating: value, comment = null } = input;
  return changeTask(ctx, await findSteerable(ctx, id, 'admin'), async (change, task) => {
    if (isOpen(shownStatus(task.state))) throw wrongStatus(task, 'rated yet');
    const { by, at } = newDelivery(change);
    putTask(change, task, { rating: value && { value, comment, by, at } });
    await change.tx.attempt.updateMany({
      where: { taskId: id, number: task.state.attempt },
      data: { rating: value },
    });
    const rated = comment === null ? `Rated ${value}.` : `Rated ${value}: ${comment}`;
    logDecision(change, value === null ? 'Its rating was taken back.' : rated, id);
  });
}
