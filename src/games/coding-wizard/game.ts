import type { Game } from '../../engine/game.js';
import { palette } from './art/colours.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { readOptions } from './options.js';
import { rules } from './rules.js';
import { VIEWPORT } from './tuning.js';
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
  readOptions,
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
