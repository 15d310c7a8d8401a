// Only blocks, messages and attached files are read, so an agent's secrets, tools and model
// settings never leave the upload. Ids are positions in the file, and say nothing across exports.
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { skip, type Entry } from '../read/entry';
import { wordOf } from './cells';
import { messagesOf, NO_TEXT, NOT_SAID } from './chat';
import { isRecord, listOf, parseLoosely, recordOf, textOf, textOfParts, type Loose } from './loose';
import { timeOf } from './times';

export function isLetta(record: Loose): boolean {
  const { agents, blocks, core_memory: coreMemory } = record;
  return (
    Array.isArray(coreMemory) ||
    (Array.isArray(agents) &&
      (Array.isArray(blocks) || agents.some((agent) => 'messages' in recordOf(agent))))
  );
}

export function* readLetta(
  record: Loose,
  within: (place: string) => string,
): Generator<Entry, void, void> {
  const agents = Array.isArray(record.agents) ? record.agents.map(recordOf) : [record];
  const inline = agents.flatMap((agent) =>
    [agent.core_memory, agent.memory_blocks].flatMap(listOf),
  );
  for (const [i, block] of [...listOf(record.blocks), ...inline].map(recordOf).entries()) {
    const at = timeOf(block.updated_at ?? block.created_at ?? record.created_at);
    yield noteOf(within(`block ${i + 1}`), textOf(block.label), textOf(block.value), at);
  }
  for (const [i, file] of listOf(record.files).map(recordOf).entries()) {
    yield noteOf(within(`file ${i + 1}`), textOf(file.file_name), textOf(file.content));
  }
  for (const [i, agent] of agents.entries()) yield* readMessages(agent, within(`agent ${i + 1}`));
}

function noteOf(place: string, label = 'Block', content?: string, at?: string): Entry {
  if (!content) return skip('letta', place, 'It is empty.');
  const fields = { title: shorten(label, LIMITS.nameChars), content: content.trim(), at };
  const identity = ['letta', label, content];
  return { type: 'memory', format: 'letta', place, kind: 'note', fields, identity };
}

function* readMessages(agent: Loose, place: string): Generator<Entry, void, void> {
  const name = textOf(agent.name) ?? 'Letta';
  const episode = messagesOf({ format: 'letta', id: name, title: name });
  for (const [i, message] of listOf(agent.messages).map(recordOf).entries()) {
    const here = `${place}, message ${i + 1}`;
    const role = wordOf(message.role);
    const text = textOfParts(message.content) ?? textOf(message.text);
    const content = role === 'user' ? saidByUser(text) : saidByAgent(message, text);
    yield content && (role === 'user' || role === 'assistant')
      ? episode({ place: here, role, content, at: timeOf(message.created_at) })
      : skip('letta', here, role === 'user' && !text ? NO_TEXT : NOT_SAID);
  }
}

/** Letta packs a user's words in JSON, and sends heartbeats and logins in the user's name too. */
function saidByUser(text: string | undefined): string | undefined {
  const packed = parseLoosely(text);
  if (
    !isRecord(packed) ||
    !/^(user_message|heartbeat|login|system_\w+)$/.test(textOf(packed.type) ?? '')
  )
    return text;
  return packed.type === 'user_message' ? textOf(packed.message) : undefined;
}

/** An agent with tools speaks through `send_message`, and its content is its inner monologue. */
function saidByAgent(message: Loose, text: string | undefined): string | undefined {
  const calls = listOf(message.tool_calls).map((call) => recordOf(recordOf(call).function));
  if (calls.length === 0) return text;
  const sent = calls.filter(({ name }) => name === 'send_message');
  return textOfParts(
    sent.map((call) => recordOf(parseLoosely(call.arguments) ?? call.arguments).message),
  );
}
