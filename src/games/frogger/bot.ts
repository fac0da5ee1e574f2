import type { CreateBot } from '../../engine/bot.js';
import type { Direction } from '../../engine/math.js';
import { chooseHop } from './route.js';
import { HOP_STEPS } from './tuning.js';
import type { Types } from './types.js';

/** A misjudged hop comes up to this many steps late. */
const MOST_HESITATION = 36;

export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  const restBeats = Math.ceil(reactionSteps / HOP_STEPS);
  let wait = reactionSteps;
  let intended: Direction | undefined;

  return (state, send) => {
    if (state.interlude > 0) {
      wait = reactionSteps;
      intended = undefined;
      return;
    }
    if (wait-- > 0) return;

    if (!intended) {
      intended = chooseHop(state, restBeats);
      if (!intended || random.chance(errorRate)) {
        wait = (intended ? random.integer(1, MOST_HESITATION) : HOP_STEPS) - 1;
        return;
      }
    }
    send({ type: 'hop', direction: intended });
    intended = undefined;
    wait = HOP_STEPS * (1 + restBeats) - 1;
  };
};
