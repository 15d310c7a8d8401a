import { z } from 'zod';
import type { ConnectionTest } from '@/lib/core/schemas/model';
import { modelFor, type ConnectionFields } from '../connection/connection';
import type { Request } from './model';

/** Structured, since a model that cannot answer so is of no use here. */
const PROBE: Request<{ ok: boolean }> = {
  purpose: 'test',
  instructions: 'This is a test of the connection. Answer with the JSON object {"ok": true}.',
  data: { test: true },
  answer: z.object({ ok: z.boolean() }),
};

/** Has `ask` make one tiny call to `connection`. It throws what that call throws. */
export async function probe(
  connection: ConnectionFields,
  ask: (request: typeof PROBE, signal: AbortSignal) => Promise<unknown>,
): Promise<ConnectionTest> {
  const startedMs = performance.now();
  await ask(PROBE, new AbortController().signal);
  const durationMs = Math.round(performance.now() - startedMs);
  return { model: modelFor(connection, PROBE.purpose), durationMs };
}
