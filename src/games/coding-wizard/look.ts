import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const look: Game<Types>['look'] = (palette) => ({
  '--_hue': palette.magic,
  '--_own-accent': palette.treasure,
  // Large pixels.
  '--_pattern': 'repeating-conic-gradient(#8882 0 25%,#0000 0 50%) 0 0/32px 32px',
  '--_own-font': 'ui-monospace,Consolas,monospace',
  '--_ends': 'square',
  '--_corners': 'miter',
  '--_own-radius': '2px',
});
