import { v7 as uuid } from 'uuid';
import { artifactsOf, checkAttemptLimit } from '@/lib/core/runs/attempt-state';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import type { ArtifactSummary, TranscriptEntry } from '@/lib/core/schemas/run-details';
import type { NewArtifact, Report } from '@/lib/core/schemas/run-requests';
import { addEntry, addLog, type RunChange } from './run-change';
import type { StoredAttempt } from '../stored';

export const TRANSCRIPT = 'transcript';

export type TranscriptBody = Pick<TranscriptEntry, 'role' | 'content'>;
export type ArtifactBody = Pick<ArtifactSummary, 'name' | 'url' | 'chars'>;
export type ContentBody = { content: string | null };

/** Stores what a report says and made. `isNewNote` is false when it repeats the one before. */
export async function recordOutput(
  change: RunChange,
  attempt: StoredAttempt,
  report: Report,
  isNewNote: boolean,
): Promise<void> {
  const { transcript = [], problems = [], decisions = [], note } = report;
  const artifacts = artifactsOf(report);
  const about = { taskId: attempt.taskId, attemptId: attempt.id };
  const by = attempt.agentId ?? change.ctx.caller.name;
  const lines: TranscriptBody[] = [...transcript];
  if (note !== undefined && isNewNote) lines.push({ role: 'note', content: note });
  for (const line of lines) addEntry(change, TRANSCRIPT, line, about);
  for (const text of problems) addLog(change, { kind: 'problem', text, by }, about);
  for (const text of decisions) addLog(change, { kind: 'decision', text, by }, about);
  if (artifacts.length === 0) return;
  for (const artifact of artifacts) await putArtifact(change, attempt, artifact);
  const count = await change.tx.artifact.count({ where: { attemptId: attempt.id } });
  checkAttemptLimit('artifacts', count, RUN_LIMITS.artifactsPerAttempt);
}

async function putArtifact(
  { ctx, tx, at }: RunChange,
  attempt: StoredAttempt,
  { name, url, content }: NewArtifact,
): Promise<void> {
  const identity = { attemptId: attempt.id, nameKey: ctx.codec.key(name) };
  const body: ArtifactBody = { name, url: url ?? null, chars: content?.length ?? 0 };
  const contentBody: ContentBody = { content: content ?? null };
  const data = { body: ctx.codec.seal(body), contentBody: ctx.codec.seal(contentBody), at };
  await tx.artifact.upsert({
    where: { attemptId_nameKey: identity },
    create: { id: uuid(), ...identity, ...data },
    // A name alone only mentions it, and must not wipe what was sent before.
    update: url === undefined && content === undefined ? {} : data,
    select: { id: true },
  });
}
