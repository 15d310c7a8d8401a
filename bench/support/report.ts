const FIRST_COLUMN_CHARS = 52;
const COLUMN_CHARS = 12;

/** One line of a table that is printed as its figures come in. */
export function printRow(label: string, ...cells: string[]): void {
  console.log(
    label.padEnd(FIRST_COLUMN_CHARS) + cells.map((c) => c.padStart(COLUMN_CHARS)).join(''),
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By nearest rank; `share` goes from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}
