import { z } from 'zod';
import type { Settings } from '@/lib/core/settings';
import { withDeadline } from './deadline';
import {
  PROBE_TEXT,
  spaceOf,
  toUnitVector,
  type Model,
  type ModelSource,
  type TextRole,
} from './model';
import { describeNetworkFailure } from './network-failure';
import { parseJson } from './parse-json';

const BATCH_TEXTS = 32;
const TEXT_CHARS = 4_000;
/** Any model reads this much, so the refusal of such a text is not about its size. */
const SHORT_TEXT_CHARS = 64;
/** How servers refuse too many or too long texts. */
const SIZE_REFUSALS = [400, 413, 422];

const SETTING_BEHIND_STATUS: Record<number, string> = {
  400: 'DORMOUSE_EMBEDDING_MODEL',
  401: 'DORMOUSE_EMBEDDING_KEY',
  403: 'DORMOUSE_EMBEDDING_KEY',
  404: 'DORMOUSE_EMBEDDING_URL and DORMOUSE_EMBEDDING_MODEL',
};

/** A recall is waiting for its query, and can do without it. */
const TIMEOUTS_MS: Record<TextRole, number> = { query: 5_000, passage: 30_000 };

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()) })),
});

/** A server that speaks OpenAI's embeddings API. Its answers may quote the key or a text, so no error repeats them. */
export function endpointSource(
  baseUrl: string,
  settings: Settings,
  timeoutsMs = TIMEOUTS_MS,
): ModelSource {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/embeddings)?\/?$/, '/embeddings');
  const { DORMOUSE_EMBEDDING_MODEL: name, DORMOUSE_EMBEDDING_KEY: key } = settings;
  const prefixes = {
    query: settings.DORMOUSE_EMBEDDING_QUERY_PREFIX ?? '',
    passage: settings.DORMOUSE_EMBEDDING_PASSAGE_PREFIX ?? '',
  };
  let dimensions: number | undefined;

  async function post(
    texts: string[],
    role: TextRole,
    signal: AbortSignal,
  ): Promise<{ status: number; body: string }> {
    // Servers refuse an empty text, and half of a surrogate pair, which the round trip replaces.
    const input = texts.map((text) => Buffer.from(prefixes[role] + text).toString() || ' ');
    try {
      return await withDeadline(timeoutsMs[role], signal, async (deadline) => {
        const response = await fetch(url, {
          method: 'POST',
          headers: {
            'content-type': 'application/json',
            ...(key && { authorization: `Bearer ${key}` }),
          },
          body: JSON.stringify({ model: name, input }),
          // Users' text goes to the configured address only.
          redirect: 'manual',
          signal: deadline.signal,
        });
        return { status: response.status, body: await response.text() };
      });
    } catch (error) {
      throw new Error(`${url.host} ${describeNetworkFailure(error)}`, { cause: error });
    }
  }

  function readVectors(body: string, count: number): Float32Array[] {
    const rows = parseJson(body, answerSchema)?.data.sort((a, b) => a.index - b.index);
    if (rows?.length !== count || rows.some((row, position) => row.index !== position)) {
      throw new Error(`${url.host} did not answer with one embedding for each text`);
    }
    return rows.map(({ embedding }) => {
      const vector = toUnitVector(embedding);
      dimensions ??= vector.length;
      if (vector.length === dimensions) return vector;
      throw new Error(`${url.host} changed from ${dimensions} to ${vector.length} dimensions`);
    });
  }

  /** The API does not tell a server's limits, so what it refuses is halved until it fits. */
  async function embedBatch(
    texts: string[],
    role: TextRole,
    signal: AbortSignal,
  ): Promise<Float32Array[]> {
    const { status, body } = await post(texts, role, signal);
    if (status === 200) return readVectors(body, texts.length);
    if (SIZE_REFUSALS.includes(status)) {
      const [first = ''] = texts;
      if (texts.length > 1) {
        const head = await embedBatch(texts.slice(0, texts.length / 2), role, signal);
        return [...head, ...(await embedBatch(texts.slice(head.length), role, signal))];
      }
      if (first.length > SHORT_TEXT_CHARS) {
        return embedBatch([first.slice(0, first.length / 2)], role, signal);
      }
    }
    const setting = SETTING_BEHIND_STATUS[status];
    throw new Error(`${url.host} answered ${status}${setting ? `; check ${setting}` : ''}`);
  }

  async function load(signal: AbortSignal): Promise<Model> {
    const model: Model = {
      async embed(texts, role) {
        const vectors: Float32Array[] = [];
        for (let start = 0; start < texts.length; start += BATCH_TEXTS) {
          const batch = texts.slice(start, start + BATCH_TEXTS);
          const cut = batch.map((text) => text.slice(0, TEXT_CHARS));
          vectors.push(...(await embedBatch(cut, role, signal)));
        }
        return vectors;
      },
      close: () => Promise.resolve(),
    };
    await model.embed([PROBE_TEXT], 'passage');
    return model;
  }

  const space = spaceOf([url.origin + url.pathname, name, prefixes.query, prefixes.passage]);
  return { name, space, load };
}
