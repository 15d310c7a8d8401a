import { skip, type Entry, type Found } from '../read/entry';
import { wordOf } from './cells';
import { messagesOf, NO_TEXT, NOT_SAID } from './chat';
import { listOf, recordOf, textOf, textOfParts, type Loose } from './loose';
import { timeOf } from './times';

const ROLES = new Map<unknown, 'user' | 'assistant'>([
  ['human', 'user'],
  ['user', 'user'],
  ['assistant', 'assistant'],
]);

export function isClaudeChat(record: Loose): boolean {
  return Array.isArray(record.chat_messages);
}

export function* readClaudeChat(record: Loose, place: string): Generator<Entry, void, void> {
  const title = textOf(record.name);
  const id = textOf(record.uuid) ?? JSON.stringify([record.created_at, title]);
  const episode = messagesOf({ format: 'claude', id, title });
  let at = timeOf(record.created_at);
  for (const [i, message] of listOf(record.chat_messages).map(recordOf).entries()) {
    const here = `${place}, message ${i + 1}`;
    const role = ROLES.get(wordOf(message.sender));
    // `text` can be empty, and can hold the model's thinking, which the parts keep apart.
    const content = textOfParts(message.content) ?? textOf(message.text);
    at = timeOf(message.created_at) ?? at;
    if (!role) yield skip('claude', here, NOT_SAID);
    else if (!content) yield skip('claude', here, NO_TEXT);
    else yield episode({ place: here, id: textOf(message.uuid), role, content, at });
  }
}

export function isClaudeMemory(record: Loose): boolean {
  return 'conversations_memory' in record;
}

/** What Claude itself had noted about the person, overall and for each project. */
export function* readClaudeMemory(record: Loose, place: string): Generator<Entry, void, void> {
  const texts = [record.conversations_memory, ...Object.values(recordOf(record.project_memories))];
  yield* texts.flatMap((text, i): Found[] => {
    const title = i === 0 ? 'What Claude remembered' : 'What Claude remembered of a project';
    const fields = { title, content: textOf(text) };
    return fields.content
      ? [{ type: 'memory', format: 'claude', place, kind: 'note', fields }]
      : [];
  });
}
