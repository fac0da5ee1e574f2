import { withLateLabels } from '../../../runtime/lateLabels.js';
import type { Shell } from '../shell.js';
import { goalsIn } from './nextGoal.js';

/** What the later styles need to know of a game, as classes. */
export function classesFor(shell: Shell): string {
  const { device, buttons, config, showsArrows, result, viewing, ranking } = shell;
  return [
    'coinop-styled',
    (device === 'touch' || showsArrows || config.touchControls === true) && 'coinop-touch',
    buttons.length > 0 && 'coinop-has-buttons',
    viewing && !viewing.fault && 'coinop-watching',
    ranking && 'coinop-ranked',
    // Two ranks side by side would be taken for one another.
    ranking && !result?.isBest && 'coinop-one-rank',
    result &&
      goalsIn({ ...shell, text: withLateLabels(shell.text) }).length > 0 &&
      'coinop-has-goal',
  ]
    .filter(Boolean)
    .join(' ');
}
