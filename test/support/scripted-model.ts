import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type Anthropic from '@anthropic-ai/sdk';

export interface ModelRequest<Data> {
  body: Anthropic.MessageCreateParamsNonStreaming;
  /** The user turn, parsed as JSON. */
  data: Data;
  authorization: string | undefined;
}

/** A structured answer, a message with any text and stop reason, an HTTP error, or no reply at all. */
export type ModelReply =
  { answer: unknown } | { text: string; stop: Anthropic.StopReason } | { status: number } | 'hang';

export interface ScriptedModel<Data> {
  /** The settings that turn on model reasoning against this server. */
  env: Record<string, string>;
  requests: ModelRequest<Data>[];
  /** Decides each reply from now on. */
  script: (data: Data) => ModelReply | Promise<ModelReply>;
  close(): Promise<void>;
}

/** A server on loopback that speaks Anthropic's Messages API, for the real SDK to call. */
export async function startScriptedModel<Data>(): Promise<ScriptedModel<Data>> {
  const server = createServer((incoming, response) => {
    function send(status: number, body: unknown): void {
      // The SDK obeys this header, which keeps its retries from slowing a test.
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
      response.end(JSON.stringify(body));
    }
    async function answer(): Promise<void> {
      if (incoming.url !== '/v1/messages') return send(404, {});
      const body = (await json(incoming)) as ModelRequest<Data>['body'];
      const data = JSON.parse(body.messages[0]?.content as string) as Data;
      scripted.requests.push({ body, data, authorization: incoming.headers.authorization });
      const reply = await scripted.script(data);
      if (reply === 'hang') return;
      if ('status' in reply) {
        return send(reply.status, { type: 'error', error: { type: 'api_error', message: 'No.' } });
      }
      const { text, stop } =
        'answer' in reply ? { text: JSON.stringify(reply.answer), stop: 'end_turn' } : reply;
      send(200, {
        id: `msg_${scripted.requests.length}`,
        type: 'message',
        role: 'assistant',
        model: body.model,
        content: text ? [{ type: 'text', text }] : [],
        stop_reason: stop,
        stop_sequence: null,
        usage: { input_tokens: 1, output_tokens: 1 },
      });
    }
    answer().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const scripted: ScriptedModel<Data> = {
    env: {
      ANTHROPIC_API_KEY: 'a-key-for-tests',
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    requests: [],
    script: () => ({ status: 500 }),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return scripted;
}
