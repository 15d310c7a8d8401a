/** The ref of a list's selected row, which may have been selected on the map. */
export function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}
