import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { newState } from '@/lib/core/memory-state';
import type { Outcome } from '@/lib/core/schemas/feedback';
import type { Lesson } from '@/lib/core/schemas/run-requests';
import { INITIAL_STRENGTH } from '@/lib/core/strength';
import type { Queries } from '@/lib/db/client';
import { draftRevival } from '@/lib/memory/revive';
import { openMemory } from '@/lib/memory/stored';
import { draftChange, draftNew, type MemoryDraft } from '@/lib/memory/write/drafts';
import { columnsOf } from '@/lib/memory/write/memory-columns';
import type { StoredAttempt, StoredTask } from './stored';

type TaskOutcome = Extract<Outcome, 'success' | 'failure'>;

/** An attempt that was cancelled or handed to another agent says nothing of how well it went. */
export function outcomeOf({ status }: StoredAttempt): TaskOutcome | undefined {
  if (status === 'cancelled') return undefined;
  return status === 'done' ? 'success' : 'failure';
}

/** The task itself as an episode, from which sleep learns procedures. */
export function draftEpisode(
  task: StoredTask,
  steps: string[],
  outcome: TaskOutcome,
  sources: string[],
  now: Date,
): MemoryDraft {
  const { title } = task.state;
  const heading = `${outcome === 'success' ? 'Finished' : 'Did not finish'} the task “${title}”.`;
  const content = [heading, ...steps.map((step, i) => `${i + 1}. ${step}`)].join('\n');
  const metadata = { task: { id: task.id, title, outcome, steps } };
  // No person said it, so erasing a memory also takes that memory's words out of it.
  return draftNew('memory', newState('episode', { content, role: 'tool', metadata, sources }, now));
}

/** A fact for each lesson. One that the scope already holds gains a source instead. */
export async function draftLessons(
  ctx: Context,
  db: Queries,
  scope: Scope,
  lessons: Lesson[],
  { taskId, sources }: { taskId: string; sources: string[] },
): Promise<MemoryDraft[]> {
  const byIdentity = new Map(
    lessons.map(({ content, perspective }) => {
      const fields = { content, sources, tags: ['lesson'], metadata: { task: taskId } };
      const state = newState('fact', fields, ctx.now());
      return [columnsOf(ctx.codec, state).identityKey ?? '', { state, perspective }];
    }),
  );
  const rows = await db.memory.findMany({
    where: {
      scopeId: scope.id,
      identityKey: { in: [...byIdentity.keys()] },
      status: { in: ['active', 'archived'] },
    },
  });
  return [...byIdentity].map(([identity, { state, perspective }]) => {
    const row = rows.find(({ identityKey }) => identityKey === identity);
    if (!row) return { ...draftNew('memory', state), trace: traceIn(scope, perspective) };
    const known = openMemory(ctx.codec, row);
    const fields = { sources: [...known.state.sources, ...sources] };
    const reason = 'A task taught it again.';
    return known.status === 'archived'
      ? draftRevival(known, fields, reason)
      : draftChange('memory', known, fields, reason);
  });
}

/** A lesson that names a perspective starts in that one alone; any other is weighed by meaning. */
function traceIn({ agent }: Scope, wanted: string | undefined): MemoryDraft['trace'] {
  const named = agent.perspectives.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  if (!named) return undefined;
  const strengths = agent.perspectives.map(
    ({ key }) => [key, key === named.key ? INITIAL_STRENGTH : 0] as const,
  );
  return { strength: INITIAL_STRENGTH, perspectives: Object.fromEntries(strengths) };
}
