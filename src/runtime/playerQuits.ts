/** For each game's `ref`, the player's own Quit, which is what leaving a game in the Arcade is. */
export const playerQuits = /* @__PURE__ */ new WeakMap<object, () => void>();
