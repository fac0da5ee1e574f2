import type { Game } from '../../runtime/game.js';
import { palette } from './art/palette.js';
import { controls, input } from './controls.js';
import { announce, hud, summary } from './hud.js';
import { labels } from './labels.js';
import { logo } from './logo.js';
import { look } from './look.js';
import { medals } from './medals.js';
import { rules } from './rules.js';
import { FIELD } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  rules,
  size: FIELD,
  look,
  logo,
  medals,
  lessons: [{ skill: 'point', actions: ['swing'] }],
  scoreLabel: 'caught',
  controls,
  input,
  // The net is drawn a frame behind the pointer, and not at all beside a letterboxed playfield.
  cursor: 'crosshair',
  labels,
  palette,
  view: createView,
  hud,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadSkin: () => import('./view/skin.js'),
  loadBot: () => import('./bot.js'),
};
