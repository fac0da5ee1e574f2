/** A daily seed would otherwise add to what is stored for ever. */
const SEEDS_KEPT = 30;

/** Of things listed oldest first, the seeds that are no longer kept. */
export function staleSeeds(listed: { seed: string | null }[]): (string | null)[] {
  const latestFirst = new Set(listed.flatMap(({ seed }) => seed ?? []).reverse());
  return [...latestFirst].slice(SEEDS_KEPT);
}
