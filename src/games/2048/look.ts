import type { Game } from '../../runtime/game.js';
import { logo } from './logo.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  hue: palette.board,
  accent: palette.warm,
  // A grid of tiles.
  pattern: 'conic-gradient(from 90deg at 4px 4px,#0000 25%,#8882 0) 0 0/40px 40px',
  logo: logo(palette),
});
