import type { Game } from '../../engine/game.js';
import { integerIn } from '../../engine/props/specs.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { rules } from './rules.js';
import { FIELD } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  id: 'scorpion-roundup',
  field: FIELD,
  layout: { width: 27, height: 20, minHeight: 380 },
  rules,
  controls,
  labels,
  palette,
  readOptions: (read) => ({
    startLevel: read('startLevel', integerIn(1, 99), 1),
    maxEscapes: read('maxEscapes', integerIn(1, 99), 5),
    catchesPerLevel: read('catchesPerLevel', integerIn(1, 999), 15),
  }),
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
