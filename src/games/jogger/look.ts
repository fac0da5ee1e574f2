import type { Game } from '../../runtime/game.js';
import { logo } from './logo.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  hue: palette.car,
  accent: palette.player,
  // The lanes of a running track.
  pattern: 'repeating-linear-gradient(110deg,#8882 0 12px,#0000 13px 40px)',
  slant: 'italic',
  radius: '8px',
  logo: logo(palette),
});
