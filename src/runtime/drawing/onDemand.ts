import type { GameTypes } from '../../engine/types.js';
import type { Effects } from './effects.js';
import type { View } from './view.js';

/** What every game's decorations have. */
export interface Decorations<Types extends GameTypes> {
  effects: Effects;
  onEvent: NonNullable<View<Types>['onEvent']>;
}

/**
 * For what only a run needs, such as banners and particles, which a page that is only looked at
 * never does. Returns a function that gives one view's decorations once they are here. It starts the
 * download unless `isStill`.
 */
export function onDemand<State, Loaded>(
  load: () => Promise<{ createDecorations(state: State): Loaded }>,
): (state: State, isStill?: boolean) => Loaded | undefined {
  let loading: Promise<unknown> | undefined;
  let loaded: Loaded | undefined;
  return (state, isStill) => {
    if (!isStill) {
      loading ??= load().then(
        (module) => (loaded = module.createDecorations(state)),
        () => {}, // This run goes without, and the next one tries again.
      );
    }
    return loaded;
  };
}
