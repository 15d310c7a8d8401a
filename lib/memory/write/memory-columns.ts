import { tripleOf, type Triple } from '@/lib/core/facts/triple';
import { identityOf } from '@/lib/core/memory-state';
import { promptBytesOf } from '@/lib/core/ranking/context-item';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Codec } from '@/lib/db/codec';
import type { Memory as MemoryRow } from '@/lib/db/generated/client';

type StateColumns = Pick<
  MemoryRow,
  | ('body' | 'kind' | 'status' | 'at' | 'validTo' | 'expiresAt' | 'pinned' | 'corrected')
  | ('importance' | 'instances' | 'promptBytes' | 'position' | 'role' | 'topicId' | 'tagKeys')
  | `${'conversation' | 'speaker' | 'ref' | 'path' | 'identity' | 'slot' | 'value'}Key`
>;

/** A message's ref is unique in its conversation, any other in its scope. */
export function refKeyOf(codec: Codec, ref: string, conversation?: string): string {
  return codec.key(conversation ?? '', ref);
}

export function keysOfTriple(codec: Codec, triple: Triple): { slotKey: string; valueKey: string } {
  const { subject, attribute, value } = triple;
  return { slotKey: codec.key(subject, attribute), valueKey: codec.key(subject, attribute, value) };
}

/** The sealed state, and the copies of its parts that queries need. */
export function columnsOf(codec: Codec, state: MemoryState): StateColumns {
  const keyOf = (text?: string | null): string | null => (text ? codec.key(text) : null);
  const dateOf = (time?: string | null): Date | null => (time ? new Date(time) : null);
  const triple = tripleOf(state);
  return {
    ...(triple ? keysOfTriple(codec, triple) : { slotKey: null, valueKey: null }),
    body: codec.seal(state),
    kind: state.kind,
    status: state.status,
    at: new Date(state.at),
    validTo: dateOf(state.validTo),
    expiresAt: dateOf(state.expiresAt),
    pinned: state.pinned,
    corrected: state.corrected,
    importance: state.importance,
    instances: state.instances ?? state.sources.length,
    promptBytes: promptBytesOf(state),
    position: state.position ?? null,
    role: state.role ?? null,
    topicId: state.topicId ?? null,
    tagKeys: state.tags.map((tag) => codec.key(tag)),
    conversationKey: keyOf(state.conversation),
    speakerKey: keyOf(state.speaker?.toLowerCase()),
    refKey: state.ref === null ? null : refKeyOf(codec, state.ref, state.conversation),
    // A file in the trash frees its path. A ref stays taken, so that a re-import cannot revive it.
    pathKey: state.status === 'trashed' ? null : keyOf(state.path),
    identityKey: keyOf(identityOf(state)),
  };
}
