import type { Game } from '../../engine/game.js';
import { FIELD, palette } from './art.js';
import { controls } from './controls.js';
import { announce, hud, report } from './hud.js';
import { labels } from './labels.js';
import { readOptions } from './options.js';
import { rules } from './rules.js';
import { saving } from './saving.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  id: '2048',
  field: { width: FIELD, height: FIELD },
  layout: { width: 6, height: 7, minHeight: 460 },
  rules,
  controls,
  labels,
  palette,
  saving,
  readOptions,
  isPractice: ({ initialBoard }) => initialBoard !== null,
  createView,
  hud,
  report,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
