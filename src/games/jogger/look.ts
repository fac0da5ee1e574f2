import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  '--_hue': palette.car,
  '--_own-accent': palette.player,
  // The lanes of a running track.
  '--_pattern': 'repeating-linear-gradient(110deg,#8882 0 12px,#0000 13px 40px)',
  '--_slant': 'italic',
  '--_own-radius': '8px',
});
