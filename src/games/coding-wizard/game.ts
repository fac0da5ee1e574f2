import type { Game } from '../../runtime/game.js';
import { palette } from './art/colours.js';
import { controls, input } from './controls.js';
import { announce, buttons, hud, summary } from './hud.js';
import { labels } from './labels.js';
import { rules } from './rules.js';
import { VIEWPORT } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  rules,
  size: VIEWPORT,
  layout: { width: 16, height: 15, minHeight: 440 },
  controls,
  input,
  hasTouchArrows: true,
  cursor: 'crosshair',
  labels,
  palette,
  view: createView,
  hud,
  buttons,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadBot: () => import('./bot.js'),
};
