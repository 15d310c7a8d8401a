import { readFileSync } from 'node:fs';
import type { Product } from '@/test/support/product';
import { printRow } from '../support/report';

/** The unit of the times in /proc. */
const TICK_SECONDS = 0.01;

/** One figure for each process. */
export type Figures = number[];

export interface Meter {
  names: string[];
  residentMb(): Figures;
  cpuSeconds(): Figures;
}

/** Reads Linux's /proc. Shared pages count once for each process, and a PostgreSQL server not at all. */
export function meterOf(product: Product, isEmbedded: boolean): Meter {
  const children = [...(isEmbedded ? ['database'] : []), 'web', 'worker'];
  const pids = [product.pid, ...children.map((name) => product.childPid(name))];
  const read = (file: string): string[] =>
    pids.map((pid) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
  return {
    names: ['supervisor', ...children],
    residentMb: () => read('status').map((text) => Number(/VmRSS:\s*(\d+)/.exec(text)?.[1]) / 1024),
    cpuSeconds: () =>
      read('stat').map((text) => {
        const [user, system] = text.slice(text.lastIndexOf(')')).split(' ').slice(12, 14);
        return (Number(user) + Number(system)) * TICK_SECONDS;
      }),
  };
}

export function sumOf(figures: Figures): number {
  return figures.reduce((sum, figure) => sum + figure, 0);
}

export function since(before: Figures, now: Figures): Figures {
  return now.map((figure, i) => figure - before[i]!);
}

export function printHeading(title: string, { names }: Meter): void {
  printRow(title, ...names, 'all');
}

export function printFigures(label: string, figures: Figures, digits = 0): void {
  printRow(label, ...[...figures, sumOf(figures)].map((figure) => figure.toFixed(digits)));
}
