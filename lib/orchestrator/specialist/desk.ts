import type { Context } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { portrayalOf } from '@/lib/chat/write-answer';
import { notFound } from '@/lib/core/errors';
import { labelOf } from '@/lib/core/label';
import { holdsAt } from '@/lib/core/memory-state';
import { matchPieces } from '@/lib/core/runs/input-summary';
import { ancestorsOf, dependenciesOf } from '@/lib/core/runs/waiting';
import type { PieceOutline } from '@/lib/core/schemas/orchestrator';
import { searchableText } from '@/lib/core/text/searchable';
import { estimateTokens } from '@/lib/core/text/tokens';
import { loadMemories } from '@/lib/memory/load-memories';
import { excerptOf } from '@/lib/reasoning/excerpt';
import type { Desk } from '@/lib/reasoning/working';
import { awaitsRebuild } from '@/lib/recall/choose-results';
import { promptPreamble } from '@/lib/recall/tiers/prompt-preamble';
import { TRANSCRIPT, type TranscriptBody } from '@/lib/runs/change/record-output';
import type { RunTask, Turn } from '../turn';

export const MEMORY_CHARS = 600;
const TITLE_CHARS = 160;
const LISTED_ARTIFACTS = 40;
const LISTED_POINTERS = 12;
/** What the instructions take, which the desk does not hold. */
const INSTRUCTION_TOKENS = 700;
/** A citation has three digits at most. */
const MAX_SHOWN = 999;

/** One attempt, as one step sees it. */
export interface Sitting {
  turn: Turn;
  task: RunTask;
  agent: string;
  /** The attempt's, and those that this step adds. */
  shownIds: string[];
}

/** The number by which the attempt cites a memory from now on; null once it has no more to give. */
export function numberFor({ shownIds }: Sitting, id: string): number | null {
  if (shownIds.includes(id)) return shownIds.indexOf(id) + 1;
  return shownIds.length < MAX_SHOWN ? shownIds.push(id) : null;
}

export function pointersOf({ outline }: Turn, task: RunTask): PieceOutline[] {
  const numbers = task.pieces ?? matchPieces(`${task.title} ${task.description ?? ''}`, outline);
  return numbers.flatMap((number) => outline[number - 1] ?? []);
}

/** The transcript is the attempt's saved context: a report stores a step whole or not at all. */
export async function readTranscript(ctx: Context, task: RunTask): Promise<TranscriptBody[]> {
  const rows = await ctx.db.runEntry.findMany({
    where: { taskId: task.id, kind: TRANSCRIPT, attempt: { number: task.attempt } },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ body }) => ctx.codec.open<TranscriptBody>(body));
}

/** What the tasks that it depends on made, and what it is a part of left. Names are unique. */
export function artifactsFor({
  turn,
  task,
}: Sitting): (Desk['artifacts'][number] & { id: string })[] {
  const { run, byKey } = turn;
  const needed = new Set(dependenciesOf(task, byKey));
  const above = new Set(ancestorsOf(task, byKey));
  const isNeeded = (each: RunTask): boolean =>
    needed.size > 0 && [each, ...ancestorsOf(each, byKey)].some((one) => needed.has(one));
  const names = new Set<string>();
  return run.tasks
    .filter((each) => each.artifacts.length > 0 && (above.has(each) || isNeeded(each)))
    .flatMap((each) =>
      each.artifacts
        .filter(({ attempt, chars }) => attempt === each.attempt && chars > 0)
        .map(({ id, name, chars }) => {
          const unique = names.has(name) ? `${each.key}/${name}` : name;
          names.add(unique);
          const partial = each.subtree !== null || each.status !== 'done';
          return { id, name: unique, task: each.title, taskKey: each.key, chars, partial };
        }),
    )
    .slice(-LISTED_ARTIFACTS);
}

/** Memories are read afresh for each step, so one that is deleted or corrected meanwhile shows so. */
export async function layDesk(sitting: Sitting, history: Desk['history']): Promise<Desk> {
  const { turn, task, agent, shownIds } = sitting;
  const { ctx, run, state } = turn;
  const scopes = await findRecallScopes(ctx, { agent, user: run.user });
  if (!scopes[0]) throw notFound('agent', agent);
  for (const memory of (await promptPreamble(ctx, scopes)).working) {
    const stands = (memory.kind !== 'episode' || memory.pinned) && !awaitsRebuild(memory);
    if (stands && history.length === 0) numberFor(sitting, memory.id);
  }
  const memories = (await loadMemories(ctx, ctx.db, scopes, shownIds))
    .filter(({ state }) => holdsAt(state, ctx.now()))
    .map((memory) => ({
      number: shownIds.indexOf(memory.id) + 1,
      kind: memory.kind,
      date: memory.state.at.slice(0, 10),
      from: memory.state.speaker ?? memory.state.role ?? undefined,
      title: memory.kind === 'procedure' ? labelOf(memory.state, TITLE_CHARS) : undefined,
      text: excerptOf(searchableText(memory.state), MEMORY_CHARS),
    }));
  return {
    agent: portrayalOf(scopes[0].agent),
    goal: run.goal,
    task: { title: task.title, description: task.description },
    pointers: pointersOf(turn, task).map((piece, i) =>
      i < LISTED_POINTERS ? piece : { ...piece, points: [] },
    ),
    pieceCount: state.pieces,
    artifacts: artifactsFor(sitting).map(({ id, ...artifact }) => artifact),
    memories,
    history,
    contextTokens: state.contextTokens,
    stopping: false,
  };
}

export function contextUsedBy(desk: Desk): number {
  const tokens = INSTRUCTION_TOKENS + estimateTokens(JSON.stringify(desk));
  return Math.min(1, tokens / desk.contextTokens);
}
