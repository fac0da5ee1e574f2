import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  '--_hue': palette.ground,
  '--_own-accent': palette.accent,
  // Lily pads.
  '--_pattern': 'radial-gradient(#8882 30%,#0000 32%) 0 0/44px 44px',
  '--_own-radius': '26px',
});
