import { flag } from '../../engine/specs.js';
import type { Game } from '../../runtime/game.js';
import { FIELD, palette } from './art.js';
import { rowsOf } from './board.js';
import { controls, input } from './controls.js';
import { announce, buttons, hud, mirror, prompt, stakes, summary } from './hud.js';
import { labels } from './labels.js';
import { logo } from './logo.js';
import { look } from './look.js';
import { medals } from './medals.js';
import { rules } from './rules.js';
import { saveFormat } from './saving.js';
import type { Types } from './types.js';
import { createView } from './view.js';
import { savedAs } from '../../runtime/session/saveSlot.js';

export const game: Game<Types> = {
  rules,
  size: { width: FIELD, height: FIELD },
  look,
  logo,
  medals,
  controls,
  input,
  labels,
  palette,
  openSlot: /* @__PURE__ */ savedAs(rules, saveFormat),
  isPractice: ({ initialBoard }) => initialBoard !== null,
  removedControls: ({ undo }) => (flag.parse(undo) === false ? ['undo'] : []),
  details: ({ cells }) => ({ board: rowsOf(cells) }),
  view: createView,
  hud,
  buttons,
  prompt,
  mirror,
  stakes,
  summary,
  announce,
  loadSounds: () => import('./sounds.js'),
  loadSkin: () => import('./view/skin.js'),
  loadBot: () => import('./bot.js'),
};
