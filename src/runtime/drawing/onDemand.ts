import type { GameTypes } from '../../engine/types.js';
import type { Effects } from './effects.js';
import type { View } from './view.js';

/** What every game's decorations have. */
export interface Decorations<Types extends GameTypes> {
  effects: Effects;
  onEvent: NonNullable<View<Types>['onEvent']>;
}

/** Gives one view's decorations once they are here. It starts the download unless `isStill`. */
type Decorate<State, Loaded> = (state: State, isStill?: boolean) => Loaded | undefined;

/**
 * For what only a run needs, such as banners and particles, which a page that is only looked at
 * never does. Call what it returns for each view. Once one has had them, every other has them at
 * once, so that nothing blinks as a replay is sought through.
 */
export function onDemand<State, Loaded>(
  load: () => Promise<{ createDecorations(state: State): Loaded }>,
): () => Decorate<State, Loaded> {
  let module: Awaited<ReturnType<typeof load>> | undefined;
  return () => {
    let loading: Promise<unknown> | undefined;
    let loaded: Loaded | undefined;
    return (state, isStill) => {
      if (isStill) return loaded;
      loading ??= load().then(
        (arrived) => (loaded ??= (module = arrived).createDecorations(state)),
        () => {}, // This run goes without, and the next one tries again.
      );
      return (loaded ??= module?.createDecorations(state));
    };
  };
}
