// What a JSON record is, going by its own fields.
import type { ImportFormat, ImportOptions } from '@/lib/core/schemas/import';
import { isChatGpt } from './chatgpt';
import { isClaudeChat, isClaudeMemory } from './claude';
import { hasField, mapColumns } from './columns';
import { isLetta } from './letta';
import { isRecord, type Loose } from './loose';
import { isGraphRecord } from './mcp-memory';
import { isMem0 } from './mem0';

/** Under one of these keys, an object may hold more records than fit in memory. */
export const LONG_LIST_KEYS = ['results', 'memories', 'conversations', 'data', 'items', 'records'];
const LIST_KEYS = [...LONG_LIST_KEYS, 'messages', 'entities', 'relations'];

type List = [key: string, values: unknown[]];

/** The program that wrote it, if its shape tells. */
export function exportOf(record: Loose): ImportFormat | undefined {
  if (isChatGpt(record)) return 'chatgpt';
  if (isClaudeChat(record) || isClaudeMemory(record)) return 'claude';
  if (isLetta(record)) return 'letta';
  if (isGraphRecord(record)) return 'mcp-memory';
  return isMem0(record) ? 'mem0' : undefined;
}

/** The lists that may hold records. */
export function listsOf(record: Loose): List[] {
  return Object.entries(record).filter(
    (entry): entry is List => Array.isArray(entry[1]) && LIST_KEYS.includes(entry[0].toLowerCase()),
  );
}

/** Apart from its lists. Beside one, a description or the like is only a remark on it. */
export function hasOwnText(record: Loose, options: ImportOptions): boolean {
  const lists = listsOf(record).map(([key]) => key);
  const names = Object.keys(record).map((key) => (lists.includes(key) ? 'list' : key));
  return hasField(mapColumns(names, options), 'content');
}

/** As against a detail of the record whose list it is in, such as an item of a packing list. */
export function standsAlone(value: unknown, options: ImportOptions): boolean {
  return (
    isRecord(value) &&
    (exportOf(value) !== undefined ||
      hasOwnText(value, options) ||
      listsOf(value).some(([, values]) => values.some(isRecord)))
  );
}
