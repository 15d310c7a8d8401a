import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '@/lib/core/limits';
import type { Extraction } from '@/lib/core/schemas/extraction';
import type { Target } from '../support/target';
import { messageAt } from './texts';

/** Embedding more would take many minutes, so a larger scope is filled up with copies of these. */
const MOST_EMBEDDED = 10_000;
const POLL_MS = 1_000;

export interface Filled {
  agent: string;
  /** Of those that went through the API, until they could be found by meaning. */
  messagesPerSecond: number;
}

/** A new agent with `size` messages, a whole number of thousands, and the facts of those that are no copies. */
export async function fillScope(target: Target, size: number): Promise<Filled> {
  const agent = await target.addAgent();
  const startedMs = performance.now();
  const batch = LIMITS.messagesPerCall;
  const embedded = Math.min(size, MOST_EMBEDDED);
  for (let first = 0; first < embedded; first += batch) {
    const messages = Array.from({ length: batch }, (_, i) => messageAt(first + i));
    await target.call('POST', `/agents/${agent}/messages`, { conversation: `c${first}`, messages });
  }
  const messagesPerSecond = (embedded * 1000) / (performance.now() - startedMs);
  while ((await target.call<Extraction>('GET', `/agents/${agent}/extraction`)).pending > 0) {
    await setTimeout(POLL_MS);
  }
  for (let held = embedded; held < size; held += embedded) {
    const count = Math.min(embedded, size - held);
    await copyMessages(target, { from: agent, to: agent, count, suffix: String(held) });
  }
  await target.sql('VACUUM (ANALYZE)', []);
  return { agent, messagesPerSecond };
}

interface Copying {
  from: string;
  to: string;
  count: number;
  /** Added to the names of their conversations. */
  suffix: string;
}

/** Copies one agent's first messages, with their vectors, inside the database. */
export async function copyMessages(
  target: Target,
  { from, to, count, suffix }: Copying,
): Promise<void> {
  await target.sql(COPY, [to, count, suffix, from]);
}

const COPY = `
  WITH scope AS (
    UPDATE "Scope" SET revision = revision + 1 WHERE "agentId" = $1 RETURNING id, revision
  ), pairs AS (
    SELECT m AS original, gen_random_uuid() AS id FROM "Memory" m
    WHERE "scopeId" = (SELECT id FROM "Scope" WHERE "agentId" = $4) AND kind = 'episode'
    ORDER BY m.revision, m.id LIMIT $2
  ), copies AS (
    INSERT INTO "Memory" SELECT copy.* FROM pairs, scope, jsonb_populate_record(original, jsonb_build_object(
      'id', pairs.id, 'scopeId', scope.id, 'revision', scope.revision,
      'conversationKey', (original)."conversationKey" || $3
    )) copy
  )
  INSERT INTO "Passage" ("memoryId", ordinal, start, "end", terms, space, embedding, sketch)
  SELECT pairs.id, ordinal, start, "end", terms, space, embedding, sketch
  FROM pairs JOIN "Passage" p ON p."memoryId" = (original).id`;
