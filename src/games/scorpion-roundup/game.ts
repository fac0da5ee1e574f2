import type { Game } from '../../engine/game.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { readOptions } from './options.js';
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
  readOptions,
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
