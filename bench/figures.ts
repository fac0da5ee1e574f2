import { median, percentile } from '../tests/support/statistics.js';

/** A median with its range. */
export function spread(values: number[], digits = 2): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) =>
      value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return `${middle} (${least}–${most})`;
}

/** The 25th, 50th, 75th and 95th. */
export function percentiles(values: number[]): string {
  return [25, 50, 75, 95]
    .map((percent) => percentile(values, percent).toLocaleString('en'))
    .join(' / ');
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
