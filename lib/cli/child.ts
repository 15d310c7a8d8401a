import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { DormouseError } from '@/lib/core/errors';
import { STOP_TIMEOUT_MS, SUPERVISED, type Report } from './service';

const FIRST_RESTART_MS = 250;
const LONGEST_RESTART_MS = 10_000;

/**
 * glibc raises these thresholds to the largest block that was ever freed, and from then on keeps
 * what compiling WebAssembly or loading a model has left behind. Other allocators ignore them.
 */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: '262144', MALLOC_TRIM_THRESHOLD_: '1048576' };

/** One supervised process. Once it has been ready, it is started again whenever it dies. */
export class Child {
  /** Its greeting; or, if it never gets that far, why not. */
  readonly ready: Promise<string | undefined>;
  private process!: ChildProcess;
  private restart: NodeJS.Timeout | undefined;
  private restartMs = FIRST_RESTART_MS;
  private stopping = false;

  /** `command` is the arguments of `entry`, the first of which names the process. */
  constructor(
    private readonly entry: string,
    private readonly command: readonly string[],
  ) {
    this.ready = this.launch();
    this.ready.then(() => this.watch()).catch(() => {});
  }

  async stop(): Promise<void> {
    const child = this.process;
    this.stopping = true;
    clearTimeout(this.restart);
    if (child.exitCode !== null || child.signalCode !== null) return;
    const overdue = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    if (child.connected) child.disconnect();
    await once(child, 'exit');
    clearTimeout(overdue);
  }

  private launch(): Promise<string | undefined> {
    this.process = fork(this.entry, this.command, {
      env: { ...ALLOCATOR, ...process.env, [SUPERVISED]: 'true' },
    });
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => reject(new DormouseError('unavailable', message));
      this.process.on('message', (report: Report) =>
        'failed' in report ? fail(report.failed) : resolve(report.greeting),
      );
      this.process.on('error', reject);
      this.process.on('close', () =>
        fail(`The ${this.command[0]} process stopped while starting.`),
      );
    });
  }

  private watch(): void {
    const startedAtMs = Date.now();
    this.process.once('exit', (code, signal) => {
      if (Date.now() - startedAtMs > LONGEST_RESTART_MS) this.restartMs = FIRST_RESTART_MS;
      this.restart = setTimeout(() => this.relaunch(signal ?? `exit code ${code}`), this.restartMs);
      this.restartMs = Math.min(this.restartMs * 2, LONGEST_RESTART_MS);
    });
  }

  private relaunch(cause: string): void {
    if (this.stopping) return;
    console.error(`The ${this.command[0]} process stopped (${cause}). Starting it again.`);
    this.launch().catch((error: Error) => this.stopping || console.error(error.message));
    this.watch();
  }
}
