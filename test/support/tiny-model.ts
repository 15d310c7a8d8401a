import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const VOCABULARY = ['[UNK]', '[CLS]', '[SEP]', 'cat', 'dog', 'query', 'passage'];

export type ModelFiles = Record<string, Buffer | string>;

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];
}

/** A protobuf message, from values by field number. */
function message(...fields: [number, number | string | Buffer][]): Buffer {
  return Buffer.from(
    fields.flatMap(([field, value]) => {
      if (typeof value === 'number') return [field << 3, ...varint(value)];
      const bytes = Buffer.from(value);
      return [(field << 3) | 2, ...varint(bytes.length), ...bytes];
    }),
  );
}

/** A real ONNX network that gives each token an axis of its own. Field numbers are those of onnx.proto. */
export function tinyWeights(scale = 1): Buffer {
  const [float32, int64] = [1, 7];
  const size = VOCABULARY.length;
  const identity = Float32Array.from({ length: size * size }, (_, cell) =>
    cell % (size + 1) === 0 ? scale : 0,
  );
  const valueInfo = (name: string, type: number): Buffer =>
    message([1, name], [2, message([1, message([1, type])])]);
  const graph = message(
    [1, message([1, 'table'], [1, 'input_ids'], [2, 'last_hidden_state'], [4, 'Gather'])],
    [2, 'tiny'],
    [
      5,
      message([1, size], [1, size], [2, float32], [8, 'table'], [9, Buffer.from(identity.buffer)]),
    ],
    [11, valueInfo('input_ids', int64)],
    [12, valueInfo('last_hidden_state', float32)],
  );
  return message([1, 8], [7, graph], [8, message([2, 13])]);
}

export const TINY_MODEL: ModelFiles = {
  'onnx/model.onnx': tinyWeights(),
  'tokenizer.json': JSON.stringify({
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(VOCABULARY.map((token, id) => [token, id])),
    },
  }),
};

/** Reads a vector of the tiny model back as counts of its tokens, the rarest counting 1. */
export function tokensIn(vector: Float32Array | null | undefined): Record<string, number> {
  const present = VOCABULARY.map((token, id) => [token, vector?.[id] ?? 0] as const).filter(
    ([, value]) => value > 0,
  );
  const least = Math.min(...present.map(([, value]) => value));
  return Object.fromEntries(present.map(([token, value]) => [token, Math.round(value / least)]));
}

/** A folder with these files, removed after the test. */
export async function folderWith(files: ModelFiles): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'dormouse-model-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  }
  return folder;
}
