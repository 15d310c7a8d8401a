import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { Payer } from '@/lib/reasoning/choose-reasoner';
import { connectedModel } from '@/lib/reasoning/model/connected-model';
import type { Purpose } from '@/lib/reasoning/model/model';
import { NO_EMBEDDER, startApp, type TestApp } from './app';
import { startScriptedModel } from './scripted-model';
import { startScriptedOpenAi } from './scripted-openai';

export const KEY = 'sk-a-key-that-must-stay-secret';
export const FINE = { answer: { ok: true } };
export const NEVER = new AbortController().signal;

/** An app with a home of its own, and a scripted server of each kind. Nothing is connected yet. */
export async function startModels<Data>(env: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), 'dormouse-models-'));
  const claude = await startScriptedModel<Data>();
  const openai = await startScriptedOpenAi<Data>();
  const base = { ...NO_EMBEDDER, DORMOUSE_HOME: home, ANTHROPIC_BASE_URL: claude.url, ...env };
  const app = await startApp({ env: base });
  const others: TestApp[] = [];
  const servers = { anthropic: claude, openai };
  const bodies = {
    anthropic: { provider: 'anthropic', url: claude.url, key: KEY },
    openai: { provider: 'openai', url: openai.url, lightModel: 'small', strongModel: 'large' },
  };

  async function clearUse() {
    const { modelDay, modelUse, modelOccasion, modelFailure } = app.ctx.db;
    await modelDay.deleteMany();
    await modelUse.deleteMany();
    await modelOccasion.deleteMany();
    await modelFailure.deleteMany();
    for (const server of [claude, openai]) server.requests.length = 0;
  }

  return {
    app,
    home,
    claude,
    openai,
    bodies,
    /** Connects, and leaves no trace of the test call. */
    async connect<Name extends keyof typeof servers>(provider: Name, fields = {}) {
      await app.put('/model/connection', { ...bodies[provider], ...fields });
      await clearUse();
      return servers[provider];
    },
    /** A second process on the same database. */
    async another(moreEnv: Record<string, string> = {}) {
      others.push(await startApp({ env: { ...base, ...moreEnv }, databaseUrl: app.databaseUrl }));
      return others.at(-1)!;
    },
    async reset() {
      await Promise.all(others.splice(0).map((other) => other.stop()));
      await app.ctx.db.modelSettings.deleteMany();
      await clearUse();
      for (const server of [claude, openai]) {
        server.script = () => FINE;
        server.usage = { input: 1, output: 1 };
      }
    },
    async stop() {
      await Promise.all([claude.close(), openai.close(), ...others.map((other) => other.stop())]);
      await app.stop();
      await rm(home, { recursive: true });
    },
  };
}

export type Models<Data = unknown> = Awaited<ReturnType<typeof startModels<Data>>>;

const REQUEST = { instructions: 'Be brief.', data: { memory: 'The safe is behind the map.' } };

/** One structured call, which `FINE` answers. */
export function ask(
  { ctx }: TestApp,
  { purpose = 'extract' as Purpose, payer = { agent: 'a' } as Payer, signal = NEVER } = {},
) {
  const answer = z.object({ ok: z.boolean() });
  return connectedModel(ctx, payer).ask({ ...REQUEST, purpose, answer }, signal);
}

export function stream({ ctx }: TestApp, signal = NEVER) {
  return connectedModel(ctx, { agent: 'a' }).stream({ ...REQUEST, purpose: 'answer' }, signal);
}

/** The pieces of a stream, and what it threw after them. */
export async function drain(pieces: AsyncIterable<string>) {
  const read: string[] = [];
  try {
    for await (const piece of pieces) read.push(piece);
    return { read, error: undefined };
  } catch (error) {
    return { read, error: error as Error };
  }
}
