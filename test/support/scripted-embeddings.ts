import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface EmbeddingRequest {
  model: string;
  input: string[];
  authorization: string | undefined;
}

/** A reply of the test's own, no reply at all, a cut connection, or (undefined) the right vectors. */
export type EmbeddingReply = { status: number; body?: unknown } | 'hang' | 'drop' | undefined;

export interface ScriptedEmbeddings {
  /** For DORMOUSE_EMBEDDING_URL. */
  url: string;
  requests: EmbeddingRequest[];
  /** Decides each reply from now on: `() => ({ status: 503 })` is an outage, `() => undefined` ends it. */
  script: (request: EmbeddingRequest) => EmbeddingReply | Promise<EmbeddingReply>;
  close(): Promise<void>;
}

/** Texts that share words are close within one model, and unrelated across two. Not of length 1. */
export function scriptedVector(model: string, text: string, dimensions: number): number[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [''];
  const directions = words.map((word) =>
    createHash('shake256', { outputLength: dimensions }).update(`${model} ${word}`).digest(),
  );
  return Array.from({ length: dimensions }, (_, index) =>
    directions.reduce((sum, bytes) => sum + bytes.readInt8(index) + 0.5, 0),
  );
}

/** An OpenAI-compatible server on loopback that plays any model asked for, in 128 dimensions unless listed. */
export async function startScriptedEmbeddings(
  dimensionsByModel: Record<string, number> = {},
): Promise<ScriptedEmbeddings> {
  function vectorsFor({ model, input }: EmbeddingRequest): unknown {
    const data = input.map((text, index) => ({
      object: 'embedding',
      index,
      embedding: scriptedVector(model, text, dimensionsByModel[model] ?? 128),
    }));
    // The API promises no order; `index` is what counts.
    return { object: 'list', model, data: data.reverse() };
  }

  const server = createServer((incoming, response) => {
    async function answer(): Promise<void> {
      if (incoming.url !== '/v1/embeddings') return void response.writeHead(404).end();
      const { model, input } = (await json(incoming)) as EmbeddingRequest;
      const request = { model, input, authorization: incoming.headers.authorization };
      scripted.requests.push(request);
      const reply = (await scripted.script(request)) ?? { status: 200, body: vectorsFor(request) };
      if (reply === 'hang') return;
      if (reply === 'drop') return void response.destroy();
      response.writeHead(reply.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify(reply.body));
    }
    answer().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const scripted: ScriptedEmbeddings = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests: [],
    script: () => undefined,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return scripted;
}
