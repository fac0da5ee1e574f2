import type { ComponentType } from 'react';
import type { Poster } from '../../engine/drawing/poster.js';
import type { Game } from '../../engine/game.js';
import { readOptions as options2048 } from '../../games/2048/options.js';
import { poster as poster2048 } from '../../games/2048/poster.js';
import { readOptions as scorpionRoundupOptions } from '../../games/scorpion-roundup/options.js';
import { poster as scorpionRoundupPoster } from '../../games/scorpion-roundup/poster.js';
import { readOptions as froggerOptions } from '../../games/frogger/options.js';
import { poster as froggerPoster } from '../../games/frogger/poster.js';
import { readOptions as joggerOptions } from '../../games/jogger/options.js';
import { poster as joggerPoster } from '../../games/jogger/poster.js';
import { readOptions as codingWizardOptions } from '../../games/coding-wizard/options.js';
import { poster as codingWizardPoster } from '../../games/coding-wizard/poster.js';
import type { Game2048Props } from '../Game2048.js';
import type { ScorpionRoundupProps } from '../ScorpionRoundup.js';
import type { FroggerProps } from '../Frogger.js';
import type { JoggerProps } from '../Jogger.js';
import type { CodingWizardProps } from '../CodingWizard.js';

/** Each game's props, by its id. */
export interface PropsByGame {
  '2048': Game2048Props;
  'scorpion-roundup': ScorpionRoundupProps;
  frogger: FroggerProps;
  jogger: JoggerProps;
  'coding-wizard': CodingWizardProps;
}

/** The id of one of our games. */
export type GameId = keyof PropsByGame;

/** What the Arcade knows of a game without loading it. */
export interface Listing {
  title: string;
  poster: Poster;
  /** The rule props say which table the best score is from. */
  readOptions: Game['readOptions'];
  load(): Promise<ComponentType<never>>;
}

export const catalog: Record<GameId, Listing> = {
  '2048': {
    title: '2048',
    poster: poster2048,
    readOptions: options2048,
    load: async () => (await import('../Game2048.js')).Game2048,
  },
  'scorpion-roundup': {
    title: 'Scorpion Roundup',
    poster: scorpionRoundupPoster,
    readOptions: scorpionRoundupOptions,
    load: async () => (await import('../ScorpionRoundup.js')).ScorpionRoundup,
  },
  frogger: {
    title: 'Frog Crossing',
    poster: froggerPoster,
    readOptions: froggerOptions,
    load: async () => (await import('../Frogger.js')).Frogger,
  },
  jogger: {
    title: 'Jogger',
    poster: joggerPoster,
    readOptions: joggerOptions,
    load: async () => (await import('../Jogger.js')).Jogger,
  },
  'coding-wizard': {
    title: 'Coding Wizard',
    poster: codingWizardPoster,
    readOptions: codingWizardOptions,
    load: async () => (await import('../CodingWizard.js')).CodingWizard,
  },
};
