import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ScriptedRequest<Body, Data> {
  body: Body;
  /** The user turn, parsed as JSON. */
  data: Data;
  authorization: string | undefined;
  headers: IncomingHttpHeaders;
}

export type ScriptedReply<Stop> =
  /** A structured answer. */
  | { answer: unknown }
  /** Any text, with any stop reason. */
  | { text: string; stop: Stop }
  /** Text in these pieces. After them, `cut` drops the connection, ends the reply early, or goes silent. */
  | { stream: string[]; cut?: true | 'ends' | 'hangs' }
  /** An HTTP error, or any other raw reply. */
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** No reply at all. */
  | 'hang';

export interface ScriptedUsage {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export interface ScriptedServer<Body, Stop, Data> {
  url: string;
  requests: ScriptedRequest<Body, Data>[];
  /** Decides each reply from now on. */
  script: (data: Data) => ScriptedReply<Stop> | Promise<ScriptedReply<Stop>>;
  /** The tokens that each reply reports. */
  usage: ScriptedUsage;
  close(): Promise<void>;
}

export interface Said<Stop> {
  model: string;
  pieces: string[];
  /** Undefined for a whole answer. */
  stop?: Stop;
  usage: ScriptedUsage;
}

/** How one API words its replies. */
export interface Dialect<Stop> {
  path: string;
  message(said: Said<Stop>): object;
  /** Server-sent events: those up to the last piece of text, and those that close the stream. */
  events(said: Said<Stop>): { opening: string[]; closing: string[] };
}

interface ChatBody {
  model: string;
  stream?: boolean | null;
  messages: { content?: unknown }[];
}

/** A server on loopback, for a real SDK to call. */
export async function startScriptedServer<Body extends ChatBody, Stop, Data>(
  dialect: Dialect<Stop>,
): Promise<ScriptedServer<Body, Stop, Data>> {
  const server = createServer((incoming, response) => {
    async function answer(): Promise<void> {
      if (incoming.url !== dialect.path) return send(response, 404, {});
      const body = (await json(incoming)) as Body;
      const data = JSON.parse(body.messages.at(-1)?.content as string) as Data;
      const { headers } = incoming;
      scripted.requests.push({ body, data, authorization: headers.authorization, headers });
      const reply = await scripted.script(data);
      if (reply === 'hang') return;
      if ('status' in reply) {
        const error = { type: 'error', error: { type: 'api_error', message: 'No.' } };
        return send(response, reply.status, reply.body ?? error, reply.headers);
      }
      const said = { model: body.model, usage: scripted.usage, ...wordsOf(reply) };
      if (!body.stream) return send(response, 200, dialect.message(said));
      stream(response, dialect.events(said), 'stream' in reply ? reply.cut : undefined);
    }
    answer().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const scripted: ScriptedServer<Body, Stop, Data> = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    script: () => ({ status: 500 }),
    usage: { input: 1, output: 1 },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return scripted;
}

function wordsOf<Stop>(
  reply: Exclude<ScriptedReply<Stop>, 'hang' | { status: number }>,
): Pick<Said<Stop>, 'pieces' | 'stop'> {
  if ('answer' in reply) return { pieces: [JSON.stringify(reply.answer)] };
  if ('stream' in reply) return { pieces: reply.stream };
  return { pieces: reply.text ? [reply.text] : [], stop: reply.stop };
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  // The SDKs obey this header, which keeps their retries from slowing a test.
  const usual = { 'content-type': 'application/json', 'retry-after-ms': '1' };
  response.writeHead(status, { ...usual, ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function stream(
  response: ServerResponse,
  { opening, closing }: { opening: string[]; closing: string[] },
  cut: true | 'ends' | 'hangs' | undefined,
): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of opening) response.write(`${event}\n\n`);
  if (cut === true) response.socket?.end();
  else if (cut === 'ends') response.end();
  else if (!cut) response.end(closing.map((event) => `${event}\n\n`).join(''));
}
