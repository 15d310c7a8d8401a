/** A background turn this long is noticed by whoever waits behind it. */
const LONG_TURN_MS = 5;
/** What was sent during a turn has been read this soon after it. */
const READ_MS = 3;
/** Enough for the rest of a recall in a large scope. */
const RESERVED_MS = 40;

/**
 * Decides whose turn it is: the first to ask. But a request makes several queries, and must not wait
 * behind background work for each. So once one has waited, background work pauses. It never starves,
 * since only a turn of its own begins a pause.
 */
export class Precedence<Client extends object> {
  private readonly background = new WeakSet<Client>();
  private requestedMs = -Infinity;
  private backgroundSinceMs = Infinity;
  private longTurnEndedMs = -Infinity;
  private reservedUntilMs = -Infinity;

  constructor(private readonly nowMs: () => number) {}

  demote(client: Client): void {
    this.background.add(client);
  }

  /** The place in `waiting` of the one to serve; −1 when none may be served yet. */
  beginTurn(waiting: readonly Client[]): number {
    const nowMs = this.nowMs();
    const urgent = waiting.findIndex((client) => !this.background.has(client));
    if (urgent >= 0) this.requestedMs = nowMs;
    if (urgent >= 0 && nowMs - this.longTurnEndedMs <= READ_MS) {
      this.reservedUntilMs = this.longTurnEndedMs + RESERVED_MS;
    }
    if (nowMs < this.reservedUntilMs || urgent === 0) return urgent;
    if (waiting.length === 0) return -1;
    this.backgroundSinceMs = nowMs;
    return 0;
  }

  endTurn(): void {
    const nowMs = this.nowMs();
    if (nowMs - this.backgroundSinceMs >= LONG_TURN_MS) this.longTurnEndedMs = nowMs;
    this.backgroundSinceMs = Infinity;
  }

  /** How long there has been nothing but background work. */
  quietMs(): number {
    return this.nowMs() - this.requestedMs;
  }

  /** How long background work must still wait. */
  reservedMs(): number {
    return Math.max(0, this.reservedUntilMs - this.nowMs());
  }
}
