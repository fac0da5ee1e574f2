'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import { game } from '../games/coding-wizard/game.js';
import type { Types } from '../games/coding-wizard/types.js';
import type { GameHandle } from '../runtime/handle.js';
import type { GameProps } from './common/props.js';
import { createGame } from './createGame.js';

/** The props of `CodingWizard`. */
export interface CodingWizardProps extends GameProps<Types> {
  /**
   * The level to start on, from 1 to 30. Every fifth has a boss.
   * @default 1
   */
  startLevel?: number;
  /**
   * Lives at the start, from 1 to 9.
   * @default 3
   */
  lives?: number;
  /**
   * The map to start on: the designed one, or one generated from the seed.
   * @default 'default'
   */
  map?: 'default' | 'random';
}

/** The `ref` of `CodingWizard`. */
export type CodingWizardHandle = GameHandle<Types>;

/** A 16-bit action game: a wizard walks for mana, and burns the bugs that infest the codebase. */
export const CodingWizard: ForwardRefExoticComponent<
  CodingWizardProps & RefAttributes<CodingWizardHandle>
> = /* @__PURE__ */ createGame<Types>(game);
