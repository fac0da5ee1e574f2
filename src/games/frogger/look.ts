import type { Game } from '../../runtime/game.js';
import { logo } from './logo.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  hue: palette.ground,
  accent: palette.accent,
  // Lily pads.
  pattern: 'radial-gradient(#8882 30%,#0000 32%) 0 0/44px 44px',
  radius: '26px',
  logo: logo(palette),
});
