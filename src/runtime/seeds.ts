/** An unguessed short string, for a fresh seed or a run's id. */
export function freshId(): string {
  return Math.random().toString(36).slice(2, 12);
}
