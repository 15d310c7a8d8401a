import type { Scope } from '@/lib/agents/scope';
import { isUnusual } from '@/lib/core/disruption';
import type { EntryOutcome } from '@/lib/core/schemas/sleep';
import { isImportant } from '@/lib/core/tiers';
import type { Queries } from '@/lib/db/client';
import type { Step } from '../report/steps';

/** A person has turned it down, or is about to decide. */
const VETOES: EntryOutcome[] = ['held', 'rejected', 'undone', 'kept'];

export interface Screened {
  passed: Step[];
  held: Step[];
}

/** Decides, for one sleep, which steps go ahead, which wait for a person, and which are dropped. */
export interface Screen {
  sort(db: Queries, scope: Scope, steps: Step[]): Promise<Screened>;
  /** Whether this many more disruptive steps would be unusual. Once they would, all later ones wait. */
  holds(db: Queries, scope: Scope, count: number): Promise<boolean>;
  knowledgeOf(db: Queries, scope: Scope): Promise<number>;
}

export function openScreen(sleepId: string): Screen {
  const knowledge = new Map<number, number>();
  const holding = new Set<number>();

  async function knowledgeOf(db: Queries, { id: scopeId }: Scope): Promise<number> {
    const where = { scopeId, status: 'active', kind: { not: 'episode' } } as const;
    const count = knowledge.get(scopeId) ?? (await db.memory.count({ where }));
    knowledge.set(scopeId, count);
    return count;
  }

  async function holds(db: Queries, scope: Scope, count: number): Promise<boolean> {
    if (count === 0) return false;
    if (holding.has(scope.id)) return true;
    const where = { sleepId, scopeId: scope.id, disruptive: true };
    const disrupted = count + (await db.sleepEntry.count({ where }));
    if (isUnusual(disrupted, await knowledgeOf(db, scope))) holding.add(scope.id);
    return holding.has(scope.id);
  }

  async function sort(db: Queries, scope: Scope, given: Step[]): Promise<Screened> {
    const vetoed = await findVetoed(db, given.filter(isDisruptive).map(subjectOf));
    const allowed = given.filter(
      (step) => !step.disruptive || !(vetoed.has(subjectOf(step)) || isProtected(scope, step)),
    );
    const steps = await withEarlierEntries(db, sleepId, allowed);
    const held = steps.filter(isDisruptive);
    return (await holds(db, scope, held.length))
      ? { passed: steps.filter((step) => !step.disruptive), held }
      : { passed: steps, held: [] };
  }

  return { sort, holds, knowledgeOf };
}

const subjectOf = ({ drafts: [{ id }] }: Step): string => id;
const isDisruptive = ({ disruptive }: Step): boolean => disruptive;

/** Those of these memories that no sleep may retire, merge away or rewrite. */
export async function findVetoed(db: Queries, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await db.sleepEntry.findMany({
    where: {
      entityId: { in: ids },
      disruptive: true,
      outcome: { in: VETOES },
      sleep: { preview: false },
    },
    select: { entityId: true },
  });
  return new Set(rows.map(({ entityId }) => entityId));
}

function isProtected({ agent }: Scope, { drafts: [draft] }: Step): boolean {
  if (draft.entity !== 'memory' || !draft.before) return false;
  const { state } = draft.before;
  return draft.after.status === 'archived'
    ? isImportant(state, agent.settings)
    : state.pinned || state.corrected;
}

/** To reword what this very sleep has made or refined disturbs nothing more. */
async function withEarlierEntries(db: Queries, sleepId: string, steps: Step[]): Promise<Step[]> {
  const refined = steps.filter(({ section }) => section === 'refined');
  if (refined.length === 0) return steps;
  const rows = await db.sleepEntry.findMany({
    where: {
      entityId: { in: refined.map(subjectOf) },
      sleepId,
      section: { in: ['learned', 'refined'] },
      outcome: { not: 'held' },
    },
    select: { id: true, entityId: true },
  });
  const earlier = new Map(rows.map(({ id, entityId }) => [entityId, id]));
  return steps.map((step) => {
    const continues = step.section === 'refined' ? earlier.get(subjectOf(step)) : undefined;
    return continues ? { ...step, continues, disruptive: false } : step;
  });
}
