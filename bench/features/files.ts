import { chatGptChat } from '@/test/support/import-files';
import type { Scene } from './scene';

const SENTENCES_PER_SECTION = 5;
const MESSAGES_PER_CHAT = 10;

export function csvOf({ sentences }: Scene, rows: number): string {
  return ['content', ...sentences(rows).map((text) => `"${text}"`)].join('\n');
}

export function chatExportOf({ sentences }: Scene, messages: number): string {
  const chats = Array.from({ length: messages / MESSAGES_PER_CHAT }, (_, i) =>
    chatGptChat(`chat-${i}`, `Chat ${i}`, sentences(MESSAGES_PER_CHAT)),
  );
  return JSON.stringify(chats);
}

export function documentOf({ sentences }: Scene, sections: number): string {
  const sectionAt = (i: number): string =>
    `## Part ${i + 1}\n\n${sentences(SENTENCES_PER_SECTION).join(' ')}`;
  return Array.from({ length: sections }, (_, i) => sectionAt(i)).join('\n\n');
}

/** A call below /api/v1 that takes or gives a file: a POST if there is a body, else a GET. */
export async function transfer({ url, key }: Scene, path: string, body?: Buffer): Promise<Buffer> {
  const response = await fetch(new URL(`/api/v1${path}`, url), {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${key}` },
    body: body && new Uint8Array(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}
