import type { Game } from '../../engine/game.js';
import { FIELD, palette } from './art/picture.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { readOptions } from './options.js';
import { rules } from './rules.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  id: 'frogger',
  field: FIELD,
  layout: { width: 6, height: 7, minHeight: 470 },
  rules,
  controls,
  labels,
  palette,
  readOptions,
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
