import type { Game } from '../../runtime/game.js';
import { logo } from './logo.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette, isDark) => ({
  hue: isDark ? palette.ground : palette.player,
  accent: palette.hazard,
  // Ripples in sand.
  pattern: 'repeating-radial-gradient(at 30% 200%,#8882 0 6px,#0000 7px 26px)',
  font: 'Rockwell,Cambria,DejaVu Serif,serif',
  radius: '10px',
  logo: logo(palette),
});
