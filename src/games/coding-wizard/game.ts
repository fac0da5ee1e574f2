import type { Game } from '../../engine/game.js';
import { integerIn, oneOf } from '../../engine/props/specs.js';
import { palette } from './art/colours.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { rules } from './rules.js';
import { MAX_LIVES, MAX_START_LEVEL, VIEWPORT } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  id: 'coding-wizard',
  field: VIEWPORT,
  layout: { width: 16, height: 15, minHeight: 440 },
  rules,
  controls,
  labels,
  palette,
  readOptions: (read) => ({
    startLevel: read('startLevel', integerIn(1, MAX_START_LEVEL), 1),
    lives: read('lives', integerIn(1, MAX_LIVES), 3),
    map: read('map', oneOf(['default', 'random']), 'default' as const),
  }),
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
