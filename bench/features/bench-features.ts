import { percentile, printRow } from '../support/report';
import { withTarget } from '../support/target';
import { timeMs } from '../support/timing';
import { browserDoor } from './browser';
import { cliDoor } from './cli';
import type { Door, Feature } from './feature';
import { mcpDoor } from './mcp';
import { memoryToolDoor } from './memory-tool';
import { restMemories } from './rest-memories';
import { restTransfer } from './rest-transfer';
import { restWork } from './rest-work';
import { setScene, workerIdle, type Scene } from './scene';

const LARGE = 10;
const ROUNDS = { least: 3, most: 15 };
/** A feature gets no further round once it has had its least and has taken this long. */
const PATIENCE_MS = 500;

export const DOORS = {
  rest: async (scene) => [
    ...restMemories(scene),
    ...restTransfer(scene),
    ...(await restWork(scene)),
  ],
  mcp: mcpDoor,
  'memory-tool': memoryToolDoor,
  cli: cliDoor,
  browser: browserDoor,
} satisfies Record<string, Door>;

export interface FeatureOptions {
  doors: (keyof typeof DOORS)[];
}

/** Each size has an installation of its own, since a backup or a start takes in all that it holds. */
export function benchFeatures({ doors }: FeatureOptions): Promise<void> {
  return withTarget({}, (usual) =>
    withTarget({}, async (large) => {
      const scenes = await Promise.all([setScene(usual, 1), setScene(large, LARGE)]);
      for (const door of doors) {
        console.log();
        printRow(`${door}, median ms`, 'usual', 'large', 'ratio');
        await benchDoor(DOORS[door], scenes);
      }
    }),
  );
}

async function benchDoor(door: Door, [usual, large]: [Scene, Scene]): Promise<void> {
  try {
    const [ofUsual, ofLarge] = [await door(usual), await door(large)];
    for (const [i, feature] of ofUsual.entries()) {
      const larger = ofLarge[i]!;
      const [usualMs, largeMs]: [number[], number[]] = [[], []];
      // In turns, so that whatever else the machine does weighs on both alike.
      for (const startedMs = performance.now(); wantsRound(usualMs.length, startedMs);) {
        usualMs.push(await timeRound(usual, feature));
        largeMs.push(await timeRound(large, larger));
      }
      const [small, big] = [percentile(usualMs, 0.5), percentile(largeMs, 0.5)];
      printRow(
        `${feature.name} (${feature.size[0]}, ${larger.size.join(' ')})`,
        ...[small, big, big / small].map((figure) => figure.toFixed(1)),
      );
    }
  } finally {
    for (const { cleanUps } of [usual, large]) {
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    }
  }
}

function wantsRound(rounds: number, startedMs: number): boolean {
  const isPatient = performance.now() - startedMs < PATIENCE_MS;
  return rounds < (isPatient ? ROUNDS.most : ROUNDS.least);
}

async function timeRound(scene: Scene, feature: Feature): Promise<number> {
  const prepared = (await feature.prepare?.()) ?? '';
  await workerIdle(scene);
  const ms = await timeMs(() => feature.run(prepared));
  await workerIdle(scene);
  return ms;
}
