'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import { game } from '../games/scorpion-roundup/game.js';
import type { Types } from '../games/scorpion-roundup/types.js';
import type { GameHandle } from '../runtime/handle.js';
import type { GameProps } from './common/props.js';
import { createGame } from './createGame.js';

/** The props of `ScorpionRoundup`. */
export interface ScorpionRoundupProps extends GameProps<Types> {
  /**
   * The level that a run starts at, from 1 to 99. Scorpions get no faster after level 25, and
   * come no more often after level 30.
   * @default 1
   */
  startLevel?: number;
  /**
   * How many lost scorpions end the run, from 1 to 99. `lives` is the escapes that are left.
   * @default 5
   */
  maxEscapes?: number;
  /**
   * The catches that raise the level, from 1 to 999.
   * @default 15
   */
  catchesPerLevel?: number;
}

/** The `ref` of `ScorpionRoundup`. */
export type ScorpionRoundupHandle = GameHandle<Types>;

/** Net glowing scorpions in the night desert before they get across. */
export const ScorpionRoundup: ForwardRefExoticComponent<
  ScorpionRoundupProps & RefAttributes<ScorpionRoundupHandle>
> = /* @__PURE__ */ createGame<Types>(game);
