import type { AuditEntry, Outcome } from '@/lib/core/schemas/activity';

export type Progress =
  | { stage: 'waiting' | 'recognised' | 'succeeded' }
  | { stage: 'refused' | 'failed'; outcome: Outcome };

/**
 * How far a key has got, by its audit entries, the newest first. A key counts as used once it is
 * recognised, which a refused call is too. Malformed calls and MCP's handshake leave no entry.
 */
export function progressOf(
  isUsed: boolean,
  entries: readonly Pick<AuditEntry, 'kind' | 'outcome'>[],
): Progress {
  if (entries.some(({ outcome }) => outcome === 'ok')) return { stage: 'succeeded' };
  const last = entries.find(({ outcome }) => outcome !== 'unfinished');
  if (!last) return { stage: isUsed ? 'recognised' : 'waiting' };
  return { stage: last.kind === 'refusal' ? 'refused' : 'failed', outcome: last.outcome };
}
