import type * as WorkerThreads from 'node:worker_threads';
import type * as Onnx from 'onnxruntime-web';

export interface ThreadData {
  /** The file of the ONNX runtime to load. Both runtimes have the same interface. */
  runtimePath: string;
  weightsPath: string;
  /** Shared memory, where the thread writes 1 as it ends. */
  ended: Int32Array;
}

export interface Inference {
  /** A row for each token, or a single row when the weights do their own pooling. */
  rows: Float32Array;
  width: number;
  pooled: boolean;
}

/** Token ids, or null to end the thread. */
export type ThreadRequest = number[] | null;

/**
 * The program of the inference thread. It is started from its own source text, which needs no entry
 * file in a bundle. So it may use nothing from outside its body, and may name no inner function,
 * as compilers wrap those in a helper. Any failure ends the thread, and reaches its owner as an error.
 */
export async function threadMain(load: (id: string) => unknown): Promise<void> {
  const threads = load('node:worker_threads') as typeof WorkerThreads;
  const { runtimePath, weightsPath, ended } = threads.workerData as ThreadData;
  process.on('exit', () => {
    Atomics.store(ended, 0, 1);
    Atomics.notify(ended, 0);
  });
  const port = threads.parentPort as WorkerThreads.MessagePort;
  const onnx = load(runtimePath) as typeof Onnx;

  // A single thread has no pool that spins while idle, and leaves the other cores to the database.
  onnx.env.wasm.numThreads = 1;
  const session = await onnx.InferenceSession.create(weightsPath, {
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
  });
  const output = ['sentence_embedding', 'last_hidden_state', 'token_embeddings'].find((name) =>
    session.outputNames.includes(name),
  );
  if (!output) throw new Error('its weights are not those of a text embedding model');

  port.on('message', (ids: ThreadRequest) => {
    if (!ids) return port.close();
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
    };
    const feeds = Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [name, new onnx.Tensor('int64', values, [1, ids.length])] as const);
    void session.run(Object.fromEntries(feeds), [output]).then(({ [output]: tensor }) => {
      if (tensor?.type !== 'float32') throw new Error('its weights do not give 32-bit floats');
      port.postMessage({
        rows: tensor.data as Float32Array,
        width: tensor.dims.at(-1) ?? 0,
        pooled: tensor.dims.length === 2,
      } satisfies Inference);
    });
  });
}
