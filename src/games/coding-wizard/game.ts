import type { Game } from '../../runtime/game.js';
import { keepDeal } from '../../runtime/session/deals.js';
import { palette } from './art/colours.js';
import { controls, input } from './controls.js';
import { announce, buttons, hud, isHudQuiet, paceHud, summary } from './hud.js';
import { labels } from './labels.js';
import { logo } from './logo.js';
import { look } from './look.js';
import { medals } from './medals.js';
import { rules } from './rules.js';
import { VIEWPORT } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';

export const game: Game<Types> = {
  rules,
  size: VIEWPORT,
  look,
  logo,
  medals,
  lessons: [
    { skill: 'move', actions: ['steer', 'drag'] },
    { skill: 'point', actions: ['aimAt', 'aimToward', 'aimNearest'] },
  ],
  controls,
  input,
  beforeStart: 'newMap',
  carryOver: keepDeal<Types>(({ steps, timers }) => !steps && timers.newMap > 0),
  hasTouchArrows: true,
  cursor: 'crosshair',
  labels,
  palette,
  view: createView,
  hud,
  paceHud,
  isHudQuiet,
  buttons,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadSkin: () => import('./view/skin.js'),
  loadBot: () => import('./bot.js'),
};
