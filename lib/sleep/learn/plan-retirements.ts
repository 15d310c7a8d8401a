import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import { isImportant } from '@/lib/core/tiers';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { draftChange, type Draft, type MemoryDraft } from '@/lib/memory/write/drafts';
import { REASON_CHARS } from '../draft-concept';
import type { Lesson } from './lesson';

/** Archives only what the reasoner was shown, as it still is, and never what is important. */
export async function planRetirements(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { proposals, read, shown, shownProcedures }: Lesson,
  drafted: readonly Draft[],
): Promise<MemoryDraft[]> {
  const seen = [...read.values(), ...shown.concepts, ...shownProcedures];
  const versions = new Map(seen.map(({ id, version }) => [id, version]));
  for (const { id } of drafted) versions.delete(id);
  const reasons = new Map(proposals.retirements.map(({ id, reason }) => [id, reason]));
  const ids = [...reasons.keys()].filter((id) => versions.has(id));
  return (await loadMemories(ctx, db, [scope], ids))
    .filter(({ id, version, status }) => version === versions.get(id) && status === 'active')
    .filter((memory) => !isImportant(memory, scope.agent.settings))
    .map((memory) => {
      const reason =
        shorten(reasons.get(memory.id) ?? '', REASON_CHARS) || 'It is no longer needed.';
      return draftChange('memory', memory, { status: 'archived' }, reason);
    });
}
