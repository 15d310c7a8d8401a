import { isDeepStrictEqual } from 'node:util';
import { invalidRequest } from './errors';
import {
  FIELDS_OF_KIND,
  kindFields,
  type Kind,
  type KindField,
  type MemoryState,
} from './schemas/memory';

const KIND_FIELDS = kindFields.keyof().options;
const LIST_FIELDS: readonly KindField[] = ['conditions', 'exceptions', 'steps'];

const DEFAULT_IMPORTANCE = 0.5;

/** The fields that make up what a memory says, as against how it is filed. */
const CLAIM_FIELDS = ['content', 'at', ...KIND_FIELDS] as const;

export type StateFields = Partial<MemoryState>;

/** `state` with `fields` laid over it. A field that is undefined keeps its value. */
export function withFields(state: MemoryState, fields: StateFields): MemoryState {
  const misfit = KIND_FIELDS.find(
    (field) => fields[field] !== undefined && !FIELDS_OF_KIND[state.kind].includes(field),
  );
  if (misfit) {
    throw invalidRequest(`${misfit}: the kind ${state.kind} has no such field.`);
  }
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const next: MemoryState = { ...state, ...Object.fromEntries(given) };
  if (next.validFrom && next.validTo && new Date(next.validTo) < new Date(next.validFrom)) {
    throw invalidRequest('validTo: must not be before validFrom.');
  }
  return { ...next, tags: [...new Set(next.tags)], sources: [...new Set(next.sources)] };
}

/** A new memory's state, with every field of its kind present. */
export function newState(
  kind: Kind,
  fields: StateFields & { content: string },
  now: Date,
): MemoryState {
  const blank: MemoryState = {
    kind,
    status: 'active',
    content: fields.content,
    tags: [],
    metadata: {},
    ref: null,
    at: now.toISOString(),
    sources: [],
    pinned: false,
    importance: DEFAULT_IMPORTANCE,
    expiresAt: null,
    corrected: false,
    ...Object.fromEntries(
      FIELDS_OF_KIND[kind].map((field) => [field, LIST_FIELDS.includes(field) ? [] : null]),
    ),
  };
  return withFields(blank, fields);
}

export function saysTheSame(one: MemoryState, other: MemoryState): boolean {
  return CLAIM_FIELDS.every((field) => isDeepStrictEqual(one[field], other[field]));
}

/**
 * Equal for repeats of a fact, concept or schema, and null for the kinds that never merge. Only
 * letter case, spacing and a closing full stop are ignored: numbers, names and negation must agree.
 * What sleep formed is known by its theme, so that it is still recognised once edited or deleted.
 */
export function identityOf(state: MemoryState): string | null {
  if (state.theme !== undefined) return identityOfTheme(state.kind, state.theme);
  if (state.kind !== 'fact' && state.kind !== 'concept' && state.kind !== 'schema') return null;
  const text = state.content.normalize().toLowerCase().trim().replace(/\s+/g, ' ');
  return `${state.kind} says ${text.replace(/\.$/, '')}`;
}

export function identityOfTheme(kind: Kind, theme: string): string {
  return `${kind} about ${theme}`;
}

/** It is neither replaced, deleted, over nor expired. */
export function holdsAt({ status, validTo, expiresAt }: MemoryState, now: Date): boolean {
  const isKept = status === 'active' || status === 'archived';
  return isKept && [validTo, expiresAt].every((end) => !end || new Date(end) > now);
}
