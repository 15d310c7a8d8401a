import { createHash } from 'node:crypto';
import { shorten } from '@/lib/core/label';
import type { ImportFormat } from '@/lib/core/schemas/import';
import type { Found } from '../read/entry';

const TITLE_CHARS = 200;

export const NOT_SAID = 'It is a system prompt, a tool call or the reasoning of the model.';
export const NO_TEXT = 'It has no text, only a picture, a file or nothing.';

interface Chat {
  format: ImportFormat;
  /** Stays the same from one export to the next. */
  id: string;
  title?: string;
}

interface Message {
  place: string;
  /** Unique in its chat. Without one, it is known by its words and time. */
  id?: string;
  role: 'user' | 'assistant';
  content: string;
  at?: string;
}

/** Many chats share a title, so a conversation's name ends in a mark made from its id. */
export function conversationName({ id, title = 'Untitled' }: Omit<Chat, 'format'>): string {
  const mark = createHash('sha256').update(id).digest('hex').slice(0, 6);
  return `${shorten(title, TITLE_CHARS)} #${mark}`;
}

export function messagesOf(chat: Chat): (message: Message) => Found {
  const { format } = chat;
  const conversation = conversationName(chat);
  return ({ place, id, role, content, at }) => ({
    type: 'memory',
    format,
    place,
    kind: 'episode',
    isChat: true,
    fields: { content, role, at, conversation, ref: id },
    identity: id === undefined ? undefined : [format, chat.id, id],
  });
}
