import type { Game } from '../../runtime/game.js';

/** What each component from `createGame` was made of, which is how the Arcade can list it. */
export const definitions = /* @__PURE__ */ new WeakMap<object, Game>();
