import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import type { StateFields } from '@/lib/core/memory-state';
import type { Evidence, Method } from '@/lib/reasoning/consolidation';

export const TITLE_CHARS = 200;
const STEP_CHARS = 300;

/** The latest so many failures are kept in mind. */
const CAUTIONS = 5;
const CAUTION = 'Watch out: ';

export function boundedSteps(steps: readonly string[]): string[] {
  return steps
    .map((step) => shorten(step, STEP_CHARS))
    .filter(Boolean)
    .slice(0, LIMITS.listItems - CAUTIONS);
}

export function fieldsOfMethod({
  title,
  trigger,
  steps,
}: Method): StateFields & { steps: string[] } {
  return {
    content: shorten(title, TITLE_CHARS) || shorten(trigger, TITLE_CHARS),
    trigger: shorten(trigger, TITLE_CHARS),
    steps: boundedSteps(steps),
  };
}

export function isCaution(step: string): boolean {
  return step.startsWith(CAUTION);
}

/** Cautions come last, so that the steps keep their numbers. */
export function withCautions(steps: readonly string[], added: readonly string[]): string[] {
  const cautions = [...new Set([...steps.filter(isCaution), ...added])];
  const own = steps.filter((step) => !isCaution(step));
  return [...own, ...cautions.slice(-CAUTIONS)].slice(0, LIMITS.listItems);
}

/** The facts that a failed task left behind. */
export function lessonsOf(failure: Evidence, evidence: readonly Evidence[]): Evidence[] {
  return evidence.filter(({ kind, sources }) => kind === 'fact' && sources?.includes(failure.id));
}

/** What the failures among the evidence warn of: a note, a task's lessons, or how far it got. */
export function cautionsFrom(evidence: readonly Evidence[]): string[] {
  return evidence
    .filter(({ outcome }) => outcome === 'failure')
    .flatMap((failure) => {
      const { task, text } = failure;
      const lessons = lessonsOf(failure, evidence).map((lesson) => lesson.text);
      if (!task || lessons.length > 0) return task ? lessons : [text];
      const last = task.steps.at(-1);
      return [`it failed for “${task.title}”${last ? `, which ended with “${last}”` : ''}`];
    })
    .map((text) => shorten(CAUTION + text, STEP_CHARS));
}
