'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import { game } from '../games/2048/game.js';
import type { Types } from '../games/2048/types.js';
import type { GameEvent } from '../runtime/callbacks.js';
import type { GameHandle } from '../runtime/handle.js';
import type { FeaturesWithHint, GameProps } from './common/props.js';
import { createGame } from './createGame.js';

/** What `onWin` receives. */
export interface WinEvent extends GameEvent<Types> {
  /** The score when the target was made. */
  score: number;
}

/** The props of `Game2048`. */
export interface Game2048Props extends GameProps<Types> {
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
  /**
   * `false` removes undo. It is a rule prop, though at hard, which has no undo, it splits no table.
   * @default true
   */
  undo?: boolean;
  /** Parts of the shell to leave out. Each is `true` by default. */
  features?: FeaturesWithHint;
  /** The target was made. It fires once a run, and the player may keep going. */
  onWin?: (event: WinEvent) => void;
}

/** The `ref` of `Game2048`. */
export type Game2048Handle = GameHandle<Types>;

/** Slide the tiles and merge equal numbers. The board is saved after every move. */
export const Game2048: ForwardRefExoticComponent<Game2048Props & RefAttributes<Game2048Handle>> =
  /* @__PURE__ */ createGame<Types>(game);
