'use client';

import { forwardRef } from 'react';
import { game } from '../games/coding-wizard/game.js';
import type { CodingWizardVocabulary } from '../games/coding-wizard/types.js';
import { GameShell } from './GameShell/GameShell.js';
import type { GameHandle, GameProps } from './props.js';

/** The props of `CodingWizard`. */
export interface CodingWizardProps extends GameProps<CodingWizardVocabulary> {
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
export type CodingWizardHandle = GameHandle<CodingWizardVocabulary>;

/** A 16-bit action game: a wizard walks for mana, and burns the bugs that infest the codebase. */
export const CodingWizard = /* @__PURE__ */ forwardRef<CodingWizardHandle, CodingWizardProps>(
  function CodingWizard(props, ref) {
    return <GameShell game={game} props={props} handle={ref} />;
  },
);
