import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { messageOf } from '@/lib/core/errors';
import { scratchFolder } from '@/test/support/product';
import { readChats } from '../recall/chats';
import { scoreEvidence } from './evidence';
import { Figures } from './figures';
import { optionsSchema, SYSTEMS, type PeersOptions } from './options';
import { timeEmbedder, timeSpeed } from './speed';
import type { OpenScope, System } from './system';
import { EMBEDDER, printTargets } from './targets';

export async function benchPeers(files: string[], given: unknown): Promise<void> {
  const { data: options, error } = optionsSchema.safeParse(given);
  if (!options) throw new Error(z.prettifyError(error));
  const { systems, parts, thousands, every, budgetSeconds } = options;
  const sizes = thousands.map((count) => count * 1000).toSorted((a, b) => a - b);
  const data = await Promise.all(
    files.map(async (file) => ({ name: basename(file), chats: await readChats(file) })),
  );
  const figures = new Figures(options.figures);

  console.log('Side by side, without a language model');
  if (parts.includes('speed')) {
    console.log(`\n${EMBEDDER}`);
    await timeEmbedder(figures.noteFor(EMBEDDER));
  }
  for (const name of systems) {
    console.log(`\n${name}`);
    const note = figures.noteFor(name);
    await runAlone(SYSTEMS[name], options, async (open) => {
      // Speed goes first, so that its scope is alone in the store.
      if (parts.includes('speed')) await timeSpeed(await open(), sizes, budgetSeconds * 1000, note);
      if (!parts.includes('evidence')) return;
      for (const file of data) await scoreEvidence(open, file, every, note);
    });
  }
  printTargets(figures.all);
}

/** A system that fails is reported, and the others still run. */
async function runAlone(
  system: System,
  { postgres, reranker, budgetSeconds }: PeersOptions,
  work: (open: OpenScope) => Promise<void>,
): Promise<void> {
  const folder = await scratchFolder();
  try {
    await system({ folder, postgres, reranker, budgetMs: budgetSeconds * 1000 }, work);
  } catch (error) {
    console.log(`  failed: ${messageOf(error)}`);
    process.exitCode = 1;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
