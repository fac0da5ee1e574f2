'use client';

import { forwardRef } from 'react';
import { game } from '../games/jogger/game.js';
import type { JoggerVocabulary } from '../games/jogger/types.js';
import { GameShell } from './GameShell/GameShell.js';
import type { GameHandle, GameProps } from './props.js';

/** The props of `Jogger`. */
export interface JoggerProps extends GameProps<JoggerVocabulary> {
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
export type JoggerHandle = GameHandle<JoggerVocabulary>;

/** Finish ever longer runs through city streets without being hit by a bus. */
export const Jogger = /* @__PURE__ */ forwardRef<JoggerHandle, JoggerProps>(
  function Jogger(props, ref) {
    return <GameShell game={game} props={props} handle={ref} />;
  },
);
