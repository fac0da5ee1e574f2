'use client';

import { forwardRef } from 'react';
import type { GameEvent } from '../engine/callbacks.js';
import { game } from '../games/2048/game.js';
import type { Game2048Vocabulary } from '../games/2048/types.js';
import { GameShell } from './GameShell/GameShell.js';
import type { GameHandle, GameProps } from './props.js';

/** What `onWin` receives. */
export interface WinEvent extends GameEvent<Game2048Vocabulary> {
  /** The score when the target was made. */
  score: number;
}

/** The props of `Game2048`. */
export interface Game2048Props extends GameProps<Game2048Vocabulary> {
  /**
   * Cells along a side, from 3 to 8.
   * @default 4
   */
  size?: number;
  /**
   * The tile that wins: a power of two, from 8 to the largest that the board can reach.
   * @default 2048, or 256 at size 3
   */
  target?: number;
  /** Rows of numbers, 0 for empty. It sets the size. Such a run is never saved, and enters no table. */
  initialBoard?: readonly (readonly number[])[];
  /** The target was made. It fires once a run, and the player may keep going. */
  onWin?: (event: WinEvent) => void;
}

/** The `ref` of `Game2048`. */
export type Game2048Handle = GameHandle<Game2048Vocabulary>;

/** Slide the tiles and merge equal numbers. The board is saved after every move. */
export const Game2048 = /* @__PURE__ */ forwardRef<Game2048Handle, Game2048Props>(
  function Game2048(props, ref) {
    return <GameShell game={game} props={props} handle={ref} />;
  },
);
