import { countOf } from '@/components/format/numbers';
import { formatTime } from '@/components/format/times';
import { FIELDS_OF_KIND, type Kind, type MemoryState } from '@/lib/core/schemas/memory';
import type { MemoryEdit } from '@/lib/core/schemas/memory-requests';
import { CONTROLS, type Control } from './controls';

type FieldName = Exclude<keyof MemoryEdit, 'version' | 'reason'>;

export interface FormField<Name extends string = string> {
  name: Name;
  label: string;
  control: Control;
  required?: boolean;
}

const FIELDS: Record<FieldName, Omit<FormField, 'name'>> = {
  content: { label: 'Text', control: 'prose', required: true },
  speaker: { label: 'Speaker', control: 'line' },
  role: { label: 'Role', control: 'role' },
  subject: { label: 'Subject', control: 'line' },
  attribute: { label: 'Attribute', control: 'line' },
  value: { label: 'Value', control: 'line' },
  validFrom: { label: 'Valid from', control: 'time' },
  validTo: { label: 'Valid to', control: 'time' },
  label: { label: 'Label', control: 'line' },
  confidence: { label: 'Confidence', control: 'share' },
  instances: { label: 'Instances', control: 'count' },
  conditions: { label: 'Applies when', control: 'list' },
  exceptions: { label: 'Except', control: 'list' },
  trigger: { label: 'Trigger', control: 'line' },
  steps: { label: 'Steps', control: 'list' },
  title: { label: 'Title', control: 'line' },
  path: { label: 'Path', control: 'line' },
  tags: { label: 'Tags', control: 'list' },
  at: { label: 'Time', control: 'time', required: true },
  expiresAt: { label: 'Expires', control: 'time' },
  importance: { label: 'Importance', control: 'share', required: true },
  pinned: { label: 'Pinned', control: 'flag' },
  ref: { label: 'Ref', control: 'line' },
  sources: { label: 'Sources', control: 'list' },
  metadata: { label: 'Metadata', control: 'json' },
};

function named(names: readonly FieldName[]): FormField<FieldName>[] {
  return names.map((name) => ({ name, ...FIELDS[name] }));
}

export function mainFieldsOf(kind: Kind): FormField<FieldName>[] {
  return named(['content', ...FIELDS_OF_KIND[kind], 'tags']);
}

/** A procedure's record. It has no versions, so no history shows it. */
export const RECORD_FIELDS: FormField[] = [
  { name: 'successes', label: 'Successes', control: 'count', required: true },
  { name: 'failures', label: 'Failures', control: 'count', required: true },
];

/** The same for every kind, and seldom needed. */
export const FILING_FIELDS = named([
  'at',
  'expiresAt',
  'importance',
  'pinned',
  'ref',
  'sources',
  'metadata',
]);

export function fieldsOf(kind: Kind): FormField<FieldName>[] {
  return [...mainFieldsOf(kind), ...FILING_FIELDS];
}

export function changedFields(before: MemoryState, after: MemoryState): FormField<FieldName>[] {
  return fieldsOf(after.kind).filter(
    ({ name }) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
}

/** The edit that turns one version into another. */
export function editBetween(from: MemoryState, to: MemoryState): MemoryEdit {
  return Object.fromEntries(changedFields(from, to).map(({ name }) => [name, to[name]]));
}

/** A field's value for a reader of the history. */
export function describeField({ name, control }: FormField<FieldName>, state: MemoryState): string {
  const value = state[name];
  if (name === 'sources') return countOf(state.sources.length, 'id');
  if (control === 'time' && typeof value === 'string') return formatTime(value);
  return Array.isArray(value) ? value.join('; ') : CONTROLS[control].toText(value);
}
