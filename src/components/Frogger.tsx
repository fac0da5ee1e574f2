'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import { game } from '../games/frogger/game.js';
import type { Types } from '../games/frogger/types.js';
import type { GameHandle } from '../runtime/handle.js';
import type { GameProps } from './common/props.js';
import { createGame } from './createGame.js';

/** The props of `Frogger`. */
export interface FroggerProps extends GameProps<Types> {
  /**
   * The first level, from 1 to 99. Crocodiles come at level 2, snakes at 3, and night at 6.
   * @default 1
   */
  startLevel?: number;
  /**
   * Lives at the start, from 1 to 99.
   * @default 3
   */
  lives?: number;
  /**
   * Whole seconds that each frog has to get home, from 10 to 300.
   * @default 30
   */
  timeLimit?: number;
}

/** The `ref` of `Frogger`. */
export type FroggerHandle = GameHandle<Types>;

/** Hop over a road and a river to fill five homes. */
export const Frogger: ForwardRefExoticComponent<FroggerProps & RefAttributes<FroggerHandle>> =
  /* @__PURE__ */ createGame<Types>(game);
