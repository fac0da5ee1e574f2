/**
 * Stands in for a game's `decorate`, which answers events with particles and the like. A page that
 * is only looked at needs none of it, so it is downloaded at the first event, and answers that late.
 */
export function decorateOnDemand<Given extends unknown[]>(
  load: () => Promise<{ decorate(...given: Given): void }>,
): (...given: Given) => void {
  let loading: Promise<void> | undefined;
  let loaded: Awaited<ReturnType<typeof load>> | undefined;
  return (...given) => {
    loaded?.decorate(...given);
    loading ??= load().then(
      (module) => (loaded = module).decorate(...given),
      () => {}, // This run goes undecorated, and the next one tries again.
    );
  };
}
