import type { Socket } from 'node:net';
import { BACKGROUND } from '../pool';
import { Listeners } from './listeners';
import { Precedence } from './precedence';
import {
  BACKEND,
  encode,
  FRONTEND,
  HEADER_BYTES,
  MessageReader,
  opensWith,
  PROTOCOL_3,
  startupMessage,
} from './wire';

/** Runs frontend messages in the one database session, and returns the backend's reply. */
type Execute = (messages: Uint8Array) => Uint8Array;

const IDLE = 'I'.charCodeAt(0);
const ABANDON = [encode(FRONTEND.sync, ''), encode(FRONTEND.query, 'ROLLBACK\0')];
const RESET = encode(FRONTEND.query, 'RESET ALL\0');

interface Batch {
  client: Socket;
  messages: Buffer;
}

/**
 * Shares PGlite's single session between connections, as a transaction pooler would: a connection
 * owns the session from its first message until the backend reports that it is idle again.
 */
export class Gateway {
  private readonly greeting: Buffer;
  private readonly clients = new Set<Socket>();
  private readonly listeners = new Listeners();
  readonly precedence = new Precedence<Socket>(() => performance.now());
  private waiting: Batch[] = [];
  private resuming: NodeJS.Timeout | undefined;
  private owner: Socket | undefined;
  private settingsChanged = false;
  private closed = false;

  constructor(private readonly execute: Execute) {
    this.greeting = Buffer.from(execute(startupMessage()));
  }

  /** Drops every connection, which rolls back a transaction that is still open. */
  close(): void {
    this.closed = true;
    this.waiting = [];
    for (const client of this.clients) this.drop(client.destroy());
  }

  accept(client: Socket): void {
    if (this.closed) return void client.destroy();
    const reader = new MessageReader();
    let greeted = false;
    let batch: Buffer[] = [];
    this.clients.add(client);
    client.on('close', () => this.drop(client));
    client.on('data', (chunk) => {
      reader.push(chunk);
      for (let message; (message = reader.next(greeted));) {
        if (!greeted) {
          // Anything before the startup message asks for encryption, which a local socket declines.
          greeted = message.length >= 8 && message.readInt32BE(4) >>> 16 === PROTOCOL_3 >>> 16;
          if (message.includes(`application_name\0${BACKGROUND}\0`)) this.precedence.demote(client);
          client.write(greeted ? this.greeting : 'N');
        } else if (message[0] === FRONTEND.terminate) {
          client.end();
        } else {
          batch.push(...makeWayFor(message), this.listeners.intercept(client, message));
          if (!endsBatch(message)) continue;
          this.waiting.push({ client, messages: Buffer.concat(batch) });
          batch = [];
        }
      }
      this.serve();
    });
    client.resume();
  }

  private serve(): void {
    clearTimeout(this.resuming);
    for (let batch; (batch = this.takeNext());) {
      this.deliver(batch.client, this.execute(batch.messages));
    }
    if (this.owner || this.waiting.length === 0) return;
    this.resuming = setTimeout(() => this.serve(), this.precedence.reservedMs());
  }

  private takeNext(): Batch | undefined {
    const clients = this.waiting.map(({ client }) => client);
    const next = this.owner ? clients.indexOf(this.owner) : this.precedence.beginTurn(clients);
    return next < 0 ? undefined : this.waiting.splice(next, 1)[0];
  }

  /** Sends the reply to its connection, and the notifications in it to those that listen. */
  private deliver(client: Socket, bytes: Uint8Array): void {
    const reply = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    let idle = false;
    let unsent = 0;
    for (let start = 0, end; start < reply.length; start = end) {
      end = start + 1 + reply.readInt32BE(start + 1);
      const type = reply[start];
      idle = type === BACKEND.readyForQuery && reply[start + HEADER_BYTES] === IDLE;
      if (type === BACKEND.commandComplete && opensWith(reply.subarray(start, end), 'SET\0')) {
        this.settingsChanged = true;
      } else if (type === BACKEND.notification) {
        client.write(reply.subarray(unsent, start));
        unsent = end;
        this.listeners.notify(reply.subarray(start, end));
      }
    }
    client.write(reply.subarray(unsent));
    if (idle) this.release();
    else this.owner = client;
  }

  /** What one connection has SET must not be there for the next. */
  private release(): void {
    if (this.settingsChanged) this.execute(RESET);
    this.settingsChanged = false;
    this.owner = undefined;
    this.precedence.endTurn();
  }

  private drop(client: Socket): void {
    this.clients.delete(client);
    this.listeners.forget(client);
    this.waiting = this.waiting.filter((batch) => batch.client !== client);
    if (this.owner !== client) return;
    for (const message of ABANDON) this.execute(message);
    this.release();
    this.serve();
  }
}

/** Another connection may have prepared a statement of this name, which is then replaced. */
function makeWayFor(message: Buffer): Buffer[] {
  if (message[0] !== FRONTEND.parse) return [];
  const name = message.toString('utf8', HEADER_BYTES, message.indexOf(0, HEADER_BYTES));
  return name ? [encode(FRONTEND.close, `S${name}\0`)] : [];
}

function endsBatch([type]: Buffer): boolean {
  return type === FRONTEND.sync || type === FRONTEND.query || type === FRONTEND.flush;
}
