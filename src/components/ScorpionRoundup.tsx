'use client';

import { forwardRef } from 'react';
import { game } from '../games/scorpion-roundup/game.js';
import type { ScorpionRoundupVocabulary } from '../games/scorpion-roundup/types.js';
import { GameShell } from './GameShell/GameShell.js';
import type { GameHandle, GameProps } from './props.js';

/** The props of `ScorpionRoundup`. */
export interface ScorpionRoundupProps extends GameProps<ScorpionRoundupVocabulary> {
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
export type ScorpionRoundupHandle = GameHandle<ScorpionRoundupVocabulary>;

/** Net glowing scorpions in the night desert before they get across. */
export const ScorpionRoundup = /* @__PURE__ */ forwardRef<
  ScorpionRoundupHandle,
  ScorpionRoundupProps
>(function ScorpionRoundup(props, ref) {
  return <GameShell game={game} props={props} handle={ref} />;
});
