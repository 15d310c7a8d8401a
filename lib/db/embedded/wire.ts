// As much of PostgreSQL's wire protocol as the gateway needs. A message is a type byte, a 32-bit
// length that counts itself, and a body; a connection's first messages have no type byte.

export const FRONTEND = {
  query: 0x51,
  parse: 0x50,
  close: 0x43,
  sync: 0x53,
  flush: 0x48,
  terminate: 0x58,
} as const;
export const BACKEND = { readyForQuery: 0x5a, notification: 0x41, commandComplete: 0x43 } as const;

export const HEADER_BYTES = 5;
export const PROTOCOL_3 = 0x30000;

export function encode(type: number, body: string): Buffer {
  const message = Buffer.concat([Buffer.alloc(HEADER_BYTES), Buffer.from(body)]);
  message[0] = type;
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

export function startupMessage(): Buffer {
  const message = Buffer.concat([
    Buffer.alloc(8),
    Buffer.from('user\0postgres\0database\0postgres\0\0'),
  ]);
  message.writeInt32BE(message.length, 0);
  message.writeInt32BE(PROTOCOL_3, 4);
  return message;
}

/** Whether the message's body begins with `text`. */
export function opensWith(message: Buffer, text: string): boolean {
  return (
    message.toString('latin1', HEADER_BYTES, HEADER_BYTES + text.length).toUpperCase() === text
  );
}

/** Cuts a byte stream into messages, copying a large one only once. */
export class MessageReader {
  private chunks: Buffer[] = [];
  private bytes = 0;

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.bytes += chunk.length;
  }

  next(typed: boolean): Buffer | undefined {
    const offset = typed ? 1 : 0;
    const header = this.first(offset + 4);
    if (!header) return undefined;
    const length = offset + Math.max(4, header.readInt32BE(offset));
    const buffer = this.first(length);
    if (!buffer) return undefined;
    if (buffer.length > length) this.chunks[0] = buffer.subarray(length);
    else this.chunks.shift();
    this.bytes -= length;
    return buffer.subarray(0, length);
  }

  /** The first chunk, joined with the rest if it is shorter than `length`. */
  private first(length: number): Buffer | undefined {
    if (this.bytes < length) return undefined;
    if ((this.chunks[0]?.length ?? 0) < length) this.chunks = [Buffer.concat(this.chunks)];
    return this.chunks[0];
  }
}
