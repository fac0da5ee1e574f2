import type { Game } from '../../runtime/game.js';
import { logo } from './logo.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  hue: palette.magic,
  accent: palette.treasure,
  // Large pixels.
  pattern: 'repeating-conic-gradient(#8882 0 25%,#0000 0 50%) 0 0/32px 32px',
  font: 'ui-monospace,Consolas,monospace',
  radius: '2px',
  logo: logo(palette),
});
