import { USAGE_DAYS, type Budget } from '@/lib/core/schemas/model';
import type { Db } from '@/lib/db/client';
import type { Payer } from '../means';
import type { Purpose } from '../model/model';
import { budgetSpentAt, dayOf, startOfDay } from './budget';

export interface Tokens {
  /** Neither read from the cache nor written to it. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export interface CountedCall extends Payer {
  purpose: Purpose;
  model: string;
  /** Its start. A call that ends after midnight still belongs to the day that admitted it. */
  at: Date;
  /** Stands for its tokens until it ends, and for good if its process dies first. */
  estimatedInput: number;
}

/** Counts a call before it is made, so that parallel calls see it. Throws `BudgetSpent` instead. */
export async function admitCall(db: Db, call: CountedCall, budget: Budget): Promise<void> {
  const drawn = { ...NO_TOKENS, input: call.estimatedInput, calls: 1, failures: 0 };
  const callsToday = await add(db, call, drawn, budget);
  if (callsToday === undefined) throw budgetSpentAt(call.at);
  if (callsToday === 1) await dropOldUse(db, call.at);
}

/** Puts what an admitted call used in the place of its estimate. */
export async function settleCall(
  db: Db,
  call: CountedCall,
  used: Tokens,
  failed: boolean,
): Promise<void> {
  const input = used.input - call.estimatedInput;
  await add(db, call, { ...used, input, calls: 0, failures: Number(failed) }, null);
}

/**
 * One statement, in which the lock on the day's row puts every process in line. Gives the day's
 * calls, or changes nothing when the day has reached `limit`.
 */
async function add(
  db: Db,
  { at, agent, purpose, model, occasion }: CountedCall,
  amounts: Tokens & { calls: number; failures: number },
  limit: Budget | null,
): Promise<number | undefined> {
  const { calls, failures, input, output, cacheRead, cacheWrite } = amounts;
  const allInput = input + cacheRead + cacheWrite;
  const [row] = await db.$queryRaw<{ calls: number }[]>`
    WITH drawn AS (
      INSERT INTO "ModelDay" AS old (day, calls, tokens)
      VALUES (${dayOf(at)}::date, ${calls}, ${allInput + output})
      ON CONFLICT (day) DO UPDATE
      SET calls = old.calls + excluded.calls, tokens = old.tokens + excluded.tokens
      WHERE ${limit === null}
        OR (old.calls < ${limit?.dailyCalls ?? 0} AND old.tokens < ${limit?.dailyTokens ?? 0})
      RETURNING day, calls
    ), by_kind AS (
      INSERT INTO "ModelUse" AS old (day, "agentId", purpose, model, calls, failures,
        "inputTokens", "outputTokens", "cacheReadTokens", "cacheWriteTokens")
      SELECT day, ${agent}, ${purpose}, ${model}, ${calls}, ${failures},
        ${input}, ${output}, ${cacheRead}, ${cacheWrite}
      FROM drawn
      ON CONFLICT (day, "agentId", purpose, model) DO UPDATE SET
        calls = old.calls + excluded.calls,
        failures = old.failures + excluded.failures,
        "inputTokens" = old."inputTokens" + excluded."inputTokens",
        "outputTokens" = old."outputTokens" + excluded."outputTokens",
        "cacheReadTokens" = old."cacheReadTokens" + excluded."cacheReadTokens",
        "cacheWriteTokens" = old."cacheWriteTokens" + excluded."cacheWriteTokens"
    ), by_occasion AS (
      INSERT INTO "ModelOccasion" AS old (id, day, calls, "inputTokens", "outputTokens")
      SELECT ${occasion ?? ''}, day, ${calls}, ${allInput}, ${output}
      FROM drawn WHERE ${occasion !== undefined}
      ON CONFLICT (id) DO UPDATE SET
        calls = old.calls + excluded.calls,
        "inputTokens" = old."inputTokens" + excluded."inputTokens",
        "outputTokens" = old."outputTokens" + excluded."outputTokens"
    )
    SELECT calls FROM drawn`;
  return row?.calls;
}

async function dropOldUse(db: Db, now: Date): Promise<void> {
  const old = { where: { day: { lte: startOfDay(now, -USAGE_DAYS) } } };
  await db.modelDay.deleteMany(old);
  await db.modelUse.deleteMany(old);
  await db.modelOccasion.deleteMany(old);
}
