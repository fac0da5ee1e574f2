import type { Session } from './session.js';

/** How the Arcade quits a game on the player's behalf, given its `ref`. */
export const sessionsByHandle = /* @__PURE__ */ new WeakMap<object, Session>();
