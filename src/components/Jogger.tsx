'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import { game } from '../games/jogger/game.js';
import type { Types } from '../games/jogger/types.js';
import type { GameHandle } from '../runtime/handle.js';
import type { GameProps } from './common/props.js';
import { createGame } from './createGame.js';

/** The props of `Jogger`. */
export interface JoggerProps extends GameProps<Types> {
  /**
   * The run to begin with, from 1 (one mile) to 99. Each value has its own high-score table.
   * @default 1
   */
  startLevel?: number;
  /**
   * The unit that distances are shown in. Scores and `stats` count miles either way.
   * @default 'mi'
   */
  units?: 'mi' | 'km';
}

/** The `ref` of `Jogger`. */
export type JoggerHandle = GameHandle<Types>;

/** Finish ever longer runs through city streets without being hit by a bus. */
export const Jogger: ForwardRefExoticComponent<JoggerProps & RefAttributes<JoggerHandle>> =
  /* @__PURE__ */ createGame<Types>(game);
