import { fromLocalInput, toLocalInput } from '@/components/format/times';
import { messageOf } from '@/lib/core/errors';
import type { FormField } from './fields';

/** How a value becomes the text of a form's control, and back. */
interface Codec {
  toText: (value: unknown) => string;
  fromText: (text: string) => unknown;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

// A browser drops the line breaks of a one-line control, and makes every other one "\n".
const line: Codec = {
  toText: (value) => textOf(value).replace(/[\r\n]+/g, ' '),
  fromText: (text) => text.trim() || null,
};
const multiline = (text: string): string => text.replace(/\r\n?/g, '\n');

const number: Codec = {
  toText: (value) => (typeof value === 'number' ? String(value) : ''),
  fromText: (text) => (text ? Number(text) : null),
};

export const CONTROLS = {
  line,
  role: line,
  share: number,
  count: number,
  prose: { toText: (value) => multiline(textOf(value)), fromText: (text) => text },
  list: {
    toText: (value) => (Array.isArray(value) ? multiline(value.join('\n')) : ''),
    fromText: (text) =>
      text
        .split('\n')
        .map((item) => item.trim())
        .filter(Boolean),
  },
  time: {
    toText: (value) => (typeof value === 'string' ? toLocalInput(value) : ''),
    fromText: (text) => (text ? fromLocalInput(text) : null),
  },
  flag: { toText: (value) => (value ? 'yes' : 'no'), fromText: (text) => text === 'yes' },
  json: {
    toText: (value) => (Object.keys(value ?? {}).length > 0 ? JSON.stringify(value, null, 2) : ''),
    fromText: (text): unknown => JSON.parse(text.trim() || '{}'),
  },
} satisfies Record<string, Codec>;

export type Control = keyof typeof CONTROLS;

/** The values of only those fields whose text differs from what the form opened with. */
export function readChanges(
  fields: FormField[],
  texts: Record<string, string>,
  base: Record<string, unknown>,
): Record<string, unknown> {
  const changes = fields.flatMap(({ name, label, control }): [string, unknown][] => {
    const { toText, fromText } = CONTROLS[control];
    const text = texts[name];
    if (text === undefined || text === toText(base[name])) return [];
    try {
      return [[name, fromText(text)]];
    } catch (error) {
      throw new Error(`${label}: ${messageOf(error)}`, { cause: error });
    }
  });
  return Object.fromEntries(changes);
}
