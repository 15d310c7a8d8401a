import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { TextRole } from '../model';
import { threadMain, type Inference, type ThreadData, type ThreadRequest } from './thread-main';

const EXIT_WAIT_MS = 10_000;

interface Task {
  ids: number[];
  resolve(inference: Inference): void;
  reject(error: Error): void;
}

/** The native runtime is an optional dependency, and has no build for some platforms. */
export function findRuntime(): string {
  const require = createRequire(import.meta.url);
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    require('onnxruntime-node');
    return require.resolve('onnxruntime-node');
  } catch {
    return require.resolve('onnxruntime-web');
  }
}

/**
 * Runs a network off the event loop, which either runtime would block. It takes one text at a time:
 * a query then waits for one passage at most, and no vector depends on its neighbours in a batch,
 * as it does with quantised weights.
 */
export class InferenceThread {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private readonly waiting: Record<TextRole, Task[]> = { query: [], passage: [] };
  private running?: Task;
  private failure?: Error;

  constructor(runtimePath: string, weightsPath: string) {
    const ended = new Int32Array(new SharedArrayBuffer(4));
    this.worker = new Worker(`(${threadMain.toString()})(require)`, {
      eval: true,
      execArgv: [],
      workerData: { runtimePath, weightsPath, ended } satisfies ThreadData,
    });
    // `process.exit` terminates threads, so this one gets the time to end by itself first.
    const endBeforeExit = (): void => {
      this.send(null);
      Atomics.wait(ended, 0, 0, EXIT_WAIT_MS);
    };
    process.on('exit', endBeforeExit);
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', () => {
      process.off('exit', endBeforeExit);
      this.fail(new Error('its thread ended'));
    });
    this.worker.on('message', (inference: Inference) => {
      this.running?.resolve(inference);
      this.startNext();
    });
  }

  run(ids: number[], role: TextRole): Promise<Inference> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting[role].push({ ids, resolve, reject });
      if (!this.running) this.startNext();
    });
  }

  /** The thread ends by itself, because terminating it inside the native runtime aborts the process. */
  async close(): Promise<void> {
    this.fail(new Error('it was closed'));
    this.send(null);
    await this.exited;
  }

  private startNext(): void {
    if (this.failure) return;
    this.running = this.waiting.query.shift() ?? this.waiting.passage.shift();
    if (this.running) this.send(this.running.ids);
    else this.worker.unref();
  }

  /** The thread keeps the process alive only while it owes an answer. */
  private send(request: ThreadRequest): void {
    this.worker.ref();
    this.worker.postMessage(request);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    const { query, passage } = this.waiting;
    for (const task of [this.running, ...query.splice(0), ...passage.splice(0)]) {
      task?.reject(this.failure);
    }
  }
}
