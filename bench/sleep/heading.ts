import { printRow } from '../support/report';

export function printHeading(title: string, ...columns: string[]): void {
  console.log();
  printRow(title, ...columns);
}
