import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CLI = join(import.meta.dirname, '../../bin/dormouse.mjs');
const ADMIN_KEY = 'an-admin-key-for-tests-0123456789abcdef';

/** The developer's own installation and keys must play no part. The model cache is shared. */
const OWN_SETTINGS =
  /^(PORT|DATABASE_URL|ANTHROPIC_.*|DORMOUSE_(?!MODELS).*|NODE_ENV|FORCE_COLOR)$/;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export function scratchFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'dormouse-'));
}

/** Runs the built CLI in a process group of its own, away from any `.env`. */
export function runDormouse(
  args: string[],
  env: Record<string, string>,
  cwd = import.meta.dirname,
  cli = CLI,
) {
  const inherited = Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name));
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    detached: true,
    env: { ...Object.fromEntries(inherited), ...env } as NodeJS.ProcessEnv,
  });
  let output = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', (chunk) => (output += chunk));
  /** Resolves when it and all of its children have ended. */
  const ended = once(child, 'close').then(([code]) => code as number | null);
  return {
    pid: child.pid!,
    ended,
    output: () => output,
    /** Signals the whole group, as a terminal does. */
    async signal(signal: NodeJS.Signals) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, signal);
      return ended;
    },
    printed(pattern: RegExp) {
      return new Promise<string>((resolve, reject) => {
        const check = () => {
          const match = pattern.exec(output);
          if (match) resolve(match[0]);
        };
        for (const stream of streams) stream.on('data', check);
        check();
        void ended.then(() =>
          reject(new Error(`It ended without printing ${pattern}:\n${output}`)),
        );
      });
    },
    /** The process id of its web, worker or database process. */
    childPid(name: string) {
      const pattern = `dormouse.mjs ${name}`;
      return Number(execFileSync('pgrep', ['-P', String(child.pid), '-f', pattern]));
    },
  };
}

interface ProductOptions {
  /** Without one, a scratch folder that `stop` removes. */
  home?: string;
  port?: number;
  env?: Record<string, string>;
  /** More arguments for `dormouse start`. */
  args?: string[];
  /** An installed package's, in place of this checkout's. */
  cli?: string;
}

export type Product = Awaited<ReturnType<typeof startProduct>>;

/** The real, built `dormouse start`, ready for requests. */
export async function startProduct(options: ProductOptions = {}) {
  const home = options.home ?? (await scratchFolder());
  const port = options.port ?? (await freePort());
  const running = runDormouse(
    ['start', ...(options.args ?? [])],
    {
      DORMOUSE_HOME: home,
      PORT: String(port),
      DORMOUSE_ADMIN_KEY: ADMIN_KEY,
      ...options.env,
    },
    undefined,
    options.cli,
  );
  const signInLink = (await running.printed(/http\S+token=\S+\n/)).trim();
  return {
    ...running,
    url: `http://127.0.0.1:${port}`,
    port,
    home,
    signInLink,
    adminKey: ADMIN_KEY,
    /** Ctrl-C. */
    async stop() {
      const code = await running.signal('SIGINT');
      if (!options.home) await rm(home, { recursive: true, force: true });
      return code;
    },
    /** kill -9 of all its processes. Its data stays. */
    kill: () => running.signal('SIGKILL'),
  };
}
