/** Consecutive runs of at most `maxItems`, and of at most `maxWeight` unless one item is heavier. */
export function chunksOf<Item>(
  items: readonly Item[],
  maxItems: number,
  maxWeight = Infinity,
  weightOf: (item: Item) => number = () => 0,
): Item[][] {
  const chunks: Item[][] = [];
  let weight = 0;
  for (const item of items) {
    const last = chunks.at(-1);
    weight += weightOf(item);
    if (last && last.length < maxItems && weight <= maxWeight) {
      last.push(item);
    } else {
      chunks.push([item]);
      weight = weightOf(item);
    }
  }
  return chunks;
}
