export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** A median with its range. */
export function spread(values: number[], digits = 2): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) =>
      value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return `${middle} (${least}–${most})`;
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(title: string, rows: Record<string, unknown>[]): void {
  const columns = Object.keys(rows[0]!);
  const lines = [
    columns,
    columns.map(() => '-'),
    ...rows.map((row) => columns.map((name) => row[name] ?? '')),
  ];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
