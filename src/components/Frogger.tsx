'use client';

import { forwardRef } from 'react';
import { game } from '../games/frogger/game.js';
import type { FroggerVocabulary } from '../games/frogger/types.js';
import { GameShell } from './GameShell/GameShell.js';
import type { GameHandle, GameProps } from './props.js';

/** The props of `Frogger`. */
export interface FroggerProps extends GameProps<FroggerVocabulary> {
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
export type FroggerHandle = GameHandle<FroggerVocabulary>;

/** Hop over a road and a river to fill five homes. */
export const Frogger = /* @__PURE__ */ forwardRef<FroggerHandle, FroggerProps>(
  function Frogger(props, ref) {
    return <GameShell game={game} props={props} handle={ref} />;
  },
);
