import type { Scope } from '@/lib/agents/scope';
import type { Memory, MemoryState } from '@/lib/core/schemas/memory';
import { fadeTo, type Trace } from '@/lib/core/strength';
import type { Codec } from '@/lib/db/codec';
import type { Memory as MemoryRow } from '@/lib/db/generated/client';

/** A row of a memory, relation or topic, with its `body` opened. */
export interface Stored<State> {
  id: string;
  version: number;
  state: State;
}

export type StoredMemory = Omit<MemoryRow, keyof Trace> & Trace & Stored<MemoryState>;

export function openRow<State, Row extends { body: string }>(
  codec: Codec,
  row: Row,
): Row & { state: State } {
  return { ...row, state: codec.open<State>(row.body) };
}

export function openMemory(codec: Codec, row: MemoryRow): StoredMemory {
  return openRow(codec, row as MemoryRow & Trace);
}

/** Strengths are shown to six decimals, which hides the noise of floating point. */
function rounded(strength: number): number {
  return Math.round(strength * 1e6) / 1e6;
}

/** A memory as callers see it, with its strengths as of the scope's present active day. */
export function toMemory(memory: StoredMemory, scope: Scope): Memory {
  const trace = fadeTo(memory, scope.activeDays, scope.agent.settings);
  return {
    id: memory.id,
    agent: scope.agent.id,
    user: scope.user,
    version: memory.version,
    ...memory.state,
    strength: rounded(trace.strength),
    perspectives: Object.fromEntries(
      scope.agent.perspectives.map(({ key, name }) => [
        name,
        rounded(trace.perspectives[key] ?? 0),
      ]),
    ),
    candidates: memory.candidates,
    uses: memory.uses,
    successes: memory.successes,
    failures: memory.failures,
    lastUsedAt: memory.lastUsedAt?.toISOString() ?? null,
    tier: memory.tier,
    createdAt: memory.createdAt.toISOString(),
    updatedAt: memory.updatedAt.toISOString(),
  };
}
