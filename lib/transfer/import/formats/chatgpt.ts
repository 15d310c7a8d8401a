import { skip, type Entry } from '../read/entry';
import { wordOf } from './cells';
import { messagesOf, NO_TEXT, NOT_SAID } from './chat';
import { isRecord, recordOf, textOf, textOfParts, type Loose } from './loose';
import { timeOf } from './times';

const OTHER_BRANCH = 'It is on a branch that was left when a message was edited or regenerated.';
/** ChatGPT marks citations and widgets with private-use characters, which only its app can show. */
const CITATION = / ?\ue200[^\ue200\ue201]{0,2000}\ue201|[\ue203-\ue206]/g;

export function isChatGpt(record: Loose): boolean {
  return isRecord(record.mapping);
}

/** A conversation is a tree. What the person last saw is the path to `current_node`. */
export function* readChatGpt(record: Loose, place: string): Generator<Entry, void, void> {
  const nodes = new Map(
    Object.entries(recordOf(record.mapping)).map(([id, node]) => [id, recordOf(node)]),
  );
  const path = pathTo(nodes, textOf(record.current_node));
  const title = textOf(record.title);
  const id =
    textOf(record.conversation_id ?? record.id) ?? JSON.stringify([record.create_time, path[0]]);
  const episode = messagesOf({ format: 'chatgpt', id, title });
  const shown = new Set(path);
  let at = timeOf(record.create_time);
  let count = 0;
  for (const key of [...path, ...[...nodes.keys()].filter((key) => !shown.has(key))]) {
    const message = recordOf(nodes.get(key)?.message);
    const role = wordOf(recordOf(message.author).role);
    const body = recordOf(message.content);
    const content = textOf(textOfParts(body.parts)?.replace(CITATION, ''));
    // The root and the empty system messages are scaffolding, which nobody would miss.
    if (!role || (role === 'system' && !content)) continue;
    const here = `${place}, message ${++count}`;
    const isAside =
      recordOf(message.metadata).is_visually_hidden_from_conversation === true ||
      (message.recipient ?? 'all') !== 'all' ||
      !Array.isArray(body.parts);
    at = timeOf(message.create_time) ?? at;
    if (!shown.has(key)) yield skip('chatgpt', here, OTHER_BRANCH);
    else if (isAside || (role !== 'user' && role !== 'assistant'))
      yield skip('chatgpt', here, NOT_SAID);
    else if (!content) yield skip('chatgpt', here, NO_TEXT);
    else yield episode({ place: here, id: key, role, content, at });
  }
}

/** From the root down. Without a known end, it is the leaf that was written last. */
function pathTo(nodes: Map<string, Loose>, current: string | undefined): string[] {
  const path = new Set<string>();
  let key = current !== undefined && nodes.has(current) ? current : latestLeaf(nodes);
  while (key !== undefined && nodes.has(key) && !path.has(key)) {
    path.add(key);
    key = textOf(nodes.get(key)?.parent);
  }
  return [...path].reverse();
}

function latestLeaf(nodes: Map<string, Loose>): string | undefined {
  const parents = new Set([...nodes.values()].map(({ parent }) => parent));
  const timeAt = (key: string): number =>
    Number(recordOf(nodes.get(key)?.message).create_time) || 0;
  return [...nodes.keys()]
    .filter((key) => !parents.has(key))
    .sort((one, other) => timeAt(one) - timeAt(other))
    .at(-1);
}
