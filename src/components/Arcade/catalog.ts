import type { ComponentType } from 'react';
import type { GameId } from '../../engine/ids.js';
import type { OptionSpecs } from '../../engine/options.js';
import type { Poster } from '../../runtime/drawing/poster.js';
import type { Game } from '../../runtime/game.js';
import { options as options2048 } from '../../games/2048/options.js';
import { poster as poster2048 } from '../../games/2048/poster.js';
import { options as scorpionRoundupOptions } from '../../games/scorpion-roundup/options.js';
import { poster as scorpionRoundupPoster } from '../../games/scorpion-roundup/poster.js';
import { options as froggerOptions } from '../../games/frogger/options.js';
import { poster as froggerPoster } from '../../games/frogger/poster.js';
import { options as joggerOptions } from '../../games/jogger/options.js';
import { poster as joggerPoster } from '../../games/jogger/poster.js';
import { options as codingWizardOptions } from '../../games/coding-wizard/options.js';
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

/** What the Arcade knows of a game without loading it. */
export interface Listing {
  title: string;
  /** A built-in game has a poster. Any other is drawn in its opening state. */
  poster?: Poster;
  game?: Game;
  /** The rule props say which table the best score is from. */
  options: OptionSpecs | undefined;
  load(): Promise<ComponentType<never>>;
}

export const catalog: Record<GameId, Listing> = {
  '2048': {
    title: '2048',
    poster: poster2048,
    options: options2048,
    load: async () => (await import('../Game2048.js')).Game2048,
  },
  'scorpion-roundup': {
    title: 'Scorpion Roundup',
    poster: scorpionRoundupPoster,
    options: scorpionRoundupOptions,
    load: async () => (await import('../ScorpionRoundup.js')).ScorpionRoundup,
  },
  frogger: {
    title: 'Frog Crossing',
    poster: froggerPoster,
    options: froggerOptions,
    load: async () => (await import('../Frogger.js')).Frogger,
  },
  jogger: {
    title: 'Jogger',
    poster: joggerPoster,
    options: joggerOptions,
    load: async () => (await import('../Jogger.js')).Jogger,
  },
  'coding-wizard': {
    title: 'Coding Wizard',
    poster: codingWizardPoster,
    options: codingWizardOptions,
    load: async () => (await import('../CodingWizard.js')).CodingWizard,
  },
};
