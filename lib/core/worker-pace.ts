/** After a write, what it set off may fall due at any moment for this long. */
const ALERT_MS = 10_000;
/** What only the clock brings on is noticed this late at most. */
const IDLE_ROUND_MS = 10_000;

/** Told the transaction id of each heartbeat, it says whether to look for work now. */
export type Pace = (transactionId: bigint, nowMs: number) => boolean;

/**
 * Only a transaction that writes is given an id. So when a heartbeat's id directly follows that of
 * the last, nobody has written in between, and there is no new work to find. The ids are
 * the whole server's, so beside a second worker or another busy database every round is due.
 */
export function createPace(): Pace {
  let lastId = 0n;
  let writtenAtMs = 0;
  let lookedAtMs = 0;
  return (transactionId, nowMs) => {
    if (transactionId !== lastId + 1n) writtenAtMs = nowMs;
    lastId = transactionId;
    // A clock that was set back must not put the next look off.
    const isDue = nowMs - writtenAtMs < ALERT_MS || Math.abs(nowMs - lookedAtMs) >= IDLE_ROUND_MS;
    if (isDue) lookedAtMs = nowMs;
    return isDue;
  };
}
