import type { Socket } from 'node:net';
import { encode, FRONTEND, HEADER_BYTES, opensWith } from './wire';

const STATEMENT = /\b(UN)?LISTEN\s+(?:"([^"]+)"|(\w+)|\*)/gi;
const NOTHING = encode(FRONTEND.query, ';\0');

/** A notification's body is the sender's process id, the channel and the payload. */
const CHANNEL_OFFSET = HEADER_BYTES + 4;

/** Which connection listens to which channel. The one session listens on behalf of them all. */
export class Listeners {
  private readonly channels = new Map<Socket, Set<string>>();

  /**
   * Notes a query of LISTEN or UNLISTEN statements, and returns what to run in its place: one
   * connection's UNLISTEN must not reach the session.
   */
  intercept(client: Socket, message: Buffer): Buffer {
    if (message[0] !== FRONTEND.query) return message;
    const stops = opensWith(message, 'UNLISTEN');
    if (!stops && !opensWith(message, 'LISTEN')) return message;
    const channels = this.channels.get(client) ?? new Set();
    this.channels.set(client, channels);
    for (const [, un, quoted, bare] of message.toString('utf8', HEADER_BYTES).matchAll(STATEMENT)) {
      const channel = quoted ?? bare?.toLowerCase();
      if (channel === undefined) channels.clear();
      else if (un) channels.delete(channel);
      else channels.add(channel);
    }
    return stops ? NOTHING : message;
  }

  notify(notification: Buffer): void {
    const end = notification.indexOf(0, CHANNEL_OFFSET);
    const channel = notification.toString('utf8', CHANNEL_OFFSET, end);
    for (const [client, channels] of this.channels) {
      if (channels.has(channel)) client.write(notification);
    }
  }

  forget(client: Socket): void {
    this.channels.delete(client);
  }
}
