import { setFlagsFromString } from 'node:v8';

/** A long-running part of Dormouse, once it has started. */
export interface Service {
  /** What to tell the person who started it. */
  greeting?: string;
  stop(): Promise<void>;
}

/** What a supervised process tells its supervisor. */
export type Report = { ready: true; greeting?: string } | { failed: string };

/** How long a process has to finish what it is doing. */
export const STOP_TIMEOUT_MS = 10_000;

/**
 * Where memory is plentiful, V8 lets a busy heap reach four times what is alive before it collects.
 * This collects sooner, and sets no limit on what may be alive.
 */
const HEAP_GROWTH = '--heap-growing-percent=30';

export const SUPERVISED = 'DORMOUSE_SUPERVISED';

export function isSupervised(): boolean {
  return process.env[SUPERVISED] === 'true';
}

export function sendReport(report: Report): Promise<void> {
  return new Promise((resolve) => process.send?.(report, () => resolve()));
}

/**
 * Resolves when this process is asked to stop. A terminal sends Ctrl-C to the whole group, and a
 * service manager its SIGTERM, but the processes must stop in order. So a supervised one ignores
 * the signals in `deferred`, and stops when its supervisor lets go of it or dies.
 */
export function stopRequested(deferred: readonly NodeJS.Signals[] = []): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, isSupervised() && deferred.includes(signal) ? (): void => {} : resolve);
    }
    process.on('disconnect', () => resolve(null));
    if (isSupervised() && !process.connected) resolve(null);
  });
}

export async function runService(
  start: () => Promise<Service>,
  deferred: readonly NodeJS.Signals[] = ['SIGINT', 'SIGHUP'],
): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const stopping = stopRequested(deferred);
  // Without its supervisor, nothing else would end a process whose start or stop hangs.
  void stopping.then(() => setTimeout(() => process.exit(1), STOP_TIMEOUT_MS).unref());
  const service = await start();
  if (isSupervised()) await sendReport({ ready: true, greeting: service.greeting });
  else if (service.greeting) console.log(service.greeting);
  await stopping;
  await service.stop();
}
