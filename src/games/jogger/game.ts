import type { Game } from '../../runtime/game.js';
import { oneOf } from '../../engine/specs.js';
import { palette } from './art/palette.js';
import { input } from './controls.js';
import { announce, hud, summary } from './hud.js';
import { labels } from './labels.js';
import { logo } from './logo.js';
import { look } from './look.js';
import { medals } from './medals.js';
import { rules } from './rules.js';
import { CITY } from './tuning.js';
import type { Types } from './types.js';
import { createView } from './view.js';
import { STRIP_HEIGHT } from './view/strip.js';

export const game: Game<Types> = {
  rules,
  size: { width: CITY.size, height: CITY.size + STRIP_HEIGHT },
  look,
  logo,
  medals,
  input,
  labels,
  palette,
  display: { units: oneOf(['mi', 'km']).default('mi') },
  view: createView,
  hud,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadSkin: () => import('./view/skin.js'),
  loadBot: () => import('./bot.js'),
};
