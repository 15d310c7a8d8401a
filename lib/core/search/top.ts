/** Keeps the `size` items with the highest positive scores, in linear time and bounded space. */
export class Top<Item> {
  /** An item needs more than this to be kept, so callers can skip the work on any other. */
  threshold = 0;
  private kept: { item: Item; score: number }[] = [];

  constructor(private readonly size: number) {}

  offer(item: Item, score: number): void {
    if (score <= this.threshold) return;
    this.kept.push({ item, score });
    if (this.kept.length >= this.size * 2) this.trim();
  }

  /** The best first; equals in the order in which they were offered. */
  items(): Item[] {
    this.trim();
    return this.kept.map(({ item }) => item);
  }

  private trim(): void {
    this.kept = this.kept.sort((one, other) => other.score - one.score).slice(0, this.size);
    this.threshold = this.kept[this.size - 1]?.score ?? 0;
  }
}
