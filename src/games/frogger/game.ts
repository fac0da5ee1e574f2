import type { Game } from '../../runtime/game.js';
import { FIELD, palette } from './art/picture.js';
import { input } from './controls.js';
import { announce, hud, isHudQuiet, summary } from './hud.js';
import { labels } from './labels.js';
import { logo } from './logo.js';
import { look } from './look.js';
import { medals } from './medals.js';
import { rules } from './rules.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  rules,
  size: FIELD,
  look,
  logo,
  medals,
  lessons: [{ skill: 'move', isCentred: true }],
  input,
  labels,
  palette,
  view: createView,
  hud,
  isHudQuiet,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadSkin: () => import('./view/skin.js'),
  loadBot: () => import('./bot.js'),
};
