import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  '--_hue': palette.board,
  '--_own-accent': palette.warm,
  // A grid of tiles.
  '--_pattern': 'conic-gradient(from 90deg at 4px 4px,#0000 25%,#8882 0) 0 0/40px 40px',
});
