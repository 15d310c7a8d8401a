import { v7 as uuid } from 'uuid';
import { DormouseError } from '@/lib/core/errors';
import type { Action, TopicState } from '@/lib/core/schemas/change';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationState } from '@/lib/core/schemas/relation';
import type { Stored } from '../stored';

interface States {
  memory: MemoryState;
  relation: RelationState;
  topic: TopicState;
}
export type Entity = keyof States;

/** A change that has not been committed. */
export interface DraftOf<Of extends Entity> {
  entity: Of;
  id: string;
  before: Stored<States[Of]> | null;
  after: States[Of];
  reason?: string;
}

/** Bookkeeping to set with a change. Strengths count as of the scope's present active day. */
export interface Bookkeeping {
  trace?: { strength: number; perspectives?: Record<string, number> };
  /** Sources to keep a link to, beyond those in its state. */
  unlistedSources?: string[];
  /** For a message that facts are to be drawn from. */
  extraction?: 'pending' | 'awaited';
  successes?: number;
  failures?: number;
}

export type MemoryDraft = DraftOf<'memory'> & Bookkeeping;
export type Draft = MemoryDraft | DraftOf<'relation'> | DraftOf<'topic'>;

export function draftNew<Of extends Entity>(
  entity: Of,
  after: States[Of],
  reason?: string,
): DraftOf<Of> {
  return { entity, id: uuid(), before: null, after, reason };
}

export function draftChange<Of extends Entity>(
  entity: Of,
  before: Stored<States[Of]>,
  fields: Partial<States[Of]>,
  reason?: string,
): DraftOf<Of> {
  return { entity, id: before.id, before, after: { ...before.state, ...fields }, reason };
}

export function versionOf(draft: Draft): number {
  return (draft.before?.version ?? 0) + 1;
}

export function actionOf({ before, after }: Draft): Action {
  if (!before) return 'created';
  if (before.state.status === after.status) return 'edited';
  return before.state.status === 'trashed' || after.status === 'active' ? 'restored' : after.status;
}

/** Refuses an edit that was made from an older version, where the caller named one. */
export function checkVersion(current: Stored<unknown>, editedVersion: number | undefined): void {
  if (editedVersion === undefined || editedVersion === current.version) return;
  throw new DormouseError(
    'conflict',
    `version: you edited version ${editedVersion}, but it is now at ${current.version}.`,
  );
}
