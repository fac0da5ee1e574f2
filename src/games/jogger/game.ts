import type { Game } from '../../engine/game.js';
import { oneOf } from '../../engine/props/specs.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { readOptions } from './options.js';
import { rules } from './rules.js';
import { CITY } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';
import { STRIP_HEIGHT } from './view/strip.js';

export const game: Game<Types> = {
  id: 'jogger',
  field: { width: CITY.size, height: CITY.size + STRIP_HEIGHT },
  layout: { width: 20, height: 23, minHeight: 420 },
  rules,
  controls,
  labels,
  palette,
  readOptions,
  readDisplay: (read) => ({ units: read('units', oneOf(['mi', 'km']), 'mi') }),
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
