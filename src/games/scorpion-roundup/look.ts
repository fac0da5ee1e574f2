import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette, isDark) => ({
  '--_hue': isDark ? palette.ground : palette.player,
  '--_own-accent': palette.hazard,
  // Ripples in sand.
  '--_pattern': 'repeating-radial-gradient(at 30% 200%,#8882 0 6px,#0000 7px 26px)',
  '--_own-font': 'Rockwell,Cambria,DejaVu Serif,serif',
  '--_own-radius': '10px',
});
