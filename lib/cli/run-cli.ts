import { Command, Option } from 'commander';
import { DormouseError } from '@/lib/core/errors';
import { version } from '@/package.json';
import type { DemoOptions } from './commands/demo';
import { importCommand } from './commands/import';
import { exportCommand } from './commands/export';
import { recallCommand } from './commands/recall';
import { sleepCommand } from './commands/sleep';
import { keysCommand } from './commands/keys';
import { backupCommand } from './commands/backup';
import { restoreCommand } from './commands/restore';
import { mcpCommand } from './commands/mcp';
import { doctorCommand } from './commands/doctor';
import type { Host } from './host';
import { loadSettings } from './load-settings';
import { isSupervised, runService, sendReport } from './service';

interface DevOption {
  dev?: boolean;
}

const DEV_HELP = 'compile pages as they change';

/** Each command imports its code when it runs, so that a process loads only what it needs. */
function createProgram(host: Host): Command {
  const program = new Command('dormouse')
    .description('Long-term memory for LLM agents that people can see and correct.')
    .version(version);

  program
    .command('start')
    .description('run the database, the web app and the worker')
    .option('--dev', DEV_HELP)
    .addOption(new Option('--check').hideHelp())
    .action(async ({ dev = false, check }: DevOption & { check?: boolean }) => {
      const { checkStart, start } = await import('./commands/start');
      await (check
        ? checkStart(loadSettings(), host.root)
        : start(loadSettings(), host.entry, dev));
    });

  program
    .command('login')
    .description('print a link that signs the owner in')
    .action(async () => (await import('./commands/login')).login(loadSettings()));

  program
    .command('demo')
    .description('load sample agents into the Dormouse that is running')
    .option('--reset', 'remove the demo and load it afresh')
    .addOption(new Option('--remove', 'remove the demo').conflicts('reset'))
    .action(async (options: DemoOptions) =>
      (await import('./commands/demo')).demo(loadSettings(), host.root, options),
    );

  program
    .addCommand(importCommand())
    .addCommand(exportCommand())
    .addCommand(recallCommand())
    .addCommand(sleepCommand())
    .addCommand(keysCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand(host))
    .addCommand(mcpCommand())
    .addCommand(doctorCommand(host));

  program
    .command('web')
    .description('run the web app alone, on DATABASE_URL')
    .option('--dev', DEV_HELP)
    .action(({ dev = false }: DevOption) =>
      runService(async () => {
        Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
        const { startWeb } = await import('./commands/web');
        return startWeb(loadSettings(), host.root, dev);
      }),
    );

  program
    .command('worker')
    .description('run the worker alone, on DATABASE_URL')
    .action(() =>
      runService(async () => {
        const { openInstallation } = await import('./open-installation');
        const opened = await openInstallation(loadSettings(), host.root, { isBackground: true });
        const worker = await host.startWorker(opened);
        return {
          greeting: 'The worker is running.',
          stop: () => worker.stop().then(() => opened.close()),
        };
      }),
    );

  // Only the supervisor holds the data folder's lock, so only it may run this.
  if (isSupervised()) {
    program.command('database').action(() =>
      runService(async () => {
        const { embeddedPaths } = await import('@/lib/db/embedded/paths');
        const { serveEmbedded } = await import('@/lib/db/embedded/serve');
        return serveEmbedded(embeddedPaths(loadSettings().DORMOUSE_HOME));
      }, ['SIGINT', 'SIGHUP', 'SIGTERM']),
    );
  }
  return program;
}

/** Runs a command and ends the process. A known failure is one line, without a stack. */
export async function runCli(host: Host, args: readonly string[]): Promise<never> {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' });
  try {
    await createProgram(host).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof DormouseError)) console.error(error);
    else if (isSupervised()) await sendReport({ failed: error.message });
    else console.error(error.message);
    process.exit(1);
  }
  process.exit(0);
}
