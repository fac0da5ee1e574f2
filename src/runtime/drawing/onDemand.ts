/**
 * For a game's particles and the like, which a page that is only looked at never needs. Returns a
 * function that starts the download, and gives the module once it is here.
 */
export function onDemand<Module>(load: () => Promise<Module>): () => Module | undefined {
  let loading: Promise<unknown> | undefined;
  let loaded: Module | undefined;
  return () => {
    loading ??= load().then(
      (module) => (loaded = module),
      () => {}, // This run goes without, and the next one tries again.
    );
    return loaded;
  };
}
