import { Command, Option } from 'commander';
import { messageOf } from '@/lib/core/errors';
import { benchFacts } from './facts/bench-facts';
import { benchFeatures, DOORS } from './features/bench-features';
import { benchFootprint } from './footprint/bench-footprint';
import { benchPeers } from './peers/bench-peers';
import { PEERS_OPTIONS } from './peers/options';
import { benchRecall, type RecallOptions } from './recall/bench-recall';
import { benchSleep } from './sleep/bench-sleep';
import { benchBackup } from './speed/bench-backup';
import { benchCrowd } from './speed/bench-crowd';
import { benchSleepCost } from './speed/bench-sleep-cost';
import { benchSpeed, type SpeedOptions } from './speed/bench-speed';
import { withTarget, type TargetOptions } from './support/target';

const program = new Command('npm run bench --').description(
  'Measure Dormouse through its HTTP API',
);

function benchmark(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--database-url <url>', 'an empty PostgreSQL database, in place of the embedded one');
}

benchmark('recall', "Score evidence recall@10 on a file in LoCoMo's format")
  .argument('<file>')
  .option('--ablation', 'also score each arm of the search, the habit preset and the fast path')
  .option('--sleep', 'also score after a sleep, and after 90 active days')
  .addOption(
    new Option('--url <url>', 'a running Dormouse, with DORMOUSE_ADMIN_KEY set').conflicts([
      'sleep',
      'databaseUrl',
    ]),
  )
  .action((file: string, options: RecallOptions & TargetOptions) =>
    withTarget(options, (target) => benchRecall(target, file, options)),
  );

const peers = program
  .command('peers')
  .description('Measure Dormouse beside mem0 and Hindsight, without a language model')
  .argument('[files...]', "in LoCoMo's format, for evidence recall")
  .action(benchPeers);
for (const option of PEERS_OPTIONS) peers.addOption(option);

program
  .command('facts')
  .description('Score local fact extraction on model-labelled messages')
  .action(benchFacts);

benchmark('sleep', "Run the four experiments on sleep, with a file in LoCoMo's format")
  .argument('<file>')
  .action((file: string, options: TargetOptions) =>
    withTarget(options, (target) => benchSleep(target, file)),
  );

benchmark('sleep-cost', 'Time a sleep on 100 new episodes, as the store grows').action(
  (options: TargetOptions) => withTarget(options, (target) => benchSleepCost(target)),
);

benchmark('speed', 'Time recall and bulk loading')
  .option('--thousands <counts...>', 'memories in a scope', ['1', '10', '100'])
  .action((options: SpeedOptions & TargetOptions) =>
    withTarget(options, (target) => benchSpeed(target, options)),
  );

benchmark('crowd', 'Time recall in a small scope, alone and among a million memories').action(
  (options: TargetOptions) => withTarget(options, benchCrowd),
);

benchmark('backup', 'Time a backup of 100,000 messages, recall meanwhile, and its restore').action(
  (options: TargetOptions) => withTarget(options, benchBackup),
);

benchmark('footprint', 'Measure memory and CPU when idle, and what a large import adds (Linux)')
  .option('--megabytes <size>', 'of the chat export, unzipped', '200')
  .option('--minutes <count>', 'of embedding and drawing facts to watch afterwards', '5')
  .addOption(new Option('--only <part>').choices(['idle', 'import']))
  .action(benchFootprint);

program
  .command('features')
  .description('Time every feature through each door, at a usual size and at ten times that')
  .addOption(
    new Option('--doors <names...>', 'only these')
      .choices(Object.keys(DOORS))
      .default(Object.keys(DOORS)),
  )
  .action(benchFeatures);

await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));
