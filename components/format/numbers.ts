const counts = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return counts.format(count);
}

export function formatMs(ms: number): string {
  return `${ms < 10 ? ms.toFixed(1) : formatCount(Math.round(ms))} ms`;
}

/** "1 memory", "1,284 memories". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`}`;
}

/** "640 B", "3.9 KB", "100 KB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const amount = bytes / 1024 ** power;
  return `${formatCount(Number(amount.toFixed(amount < 10 ? 1 : 0)))} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

/** "never used", "used once", "used 17 times". */
export function formatUses(uses: number): string {
  return ['never used', 'used once'][uses] ?? `used ${formatCount(uses)} times`;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

export function formatTokens(count: number): string {
  return compact.format(count);
}
