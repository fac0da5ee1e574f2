import { shade } from '../../../runtime/drawing/colour.js';
import { showBanner, type Effects } from '../../../runtime/drawing/effects.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { FIELD, MIDDLE, toField, WHITE } from '../art/picture.js';
import type { Crossing, CrossingEvent, Types } from '../types.js';
import { graveOf, isSplash } from './frog.js';
import { padOf } from './homes.js';

interface Decorations {
  effects: Effects;
  /** How many scores have been shown for this frog's homecoming, each below the last. */
  bonuses: number;
}

/** Answers an event with spray, shake and rising scores. */
export function decorate(
  decorations: Decorations,
  event: CrossingEvent,
  { frog }: Crossing,
  frame: Frame<Types>,
): void {
  const { effects } = decorations;
  const { palette, text } = frame;
  const at = graveOf(frog);
  const spray = (colour: string, count: number, reach: number, from = at): void =>
    addBurst(effects, frame, from, {
      colours: [colour, WHITE],
      count,
      reach,
      size: 3 + reach / 14,
    });

  switch (event.type) {
    case 'boarded':
      return spray(shade(palette.water, 0.6), 5, 30, { x: at.x, y: at.y + 16 });
    case 'pickedUp':
      return spray(palette.companion, 14, 44);
    case 'blocked':
      return addShake(effects, frame, 1.5);
    case 'extraLife':
      return effects.float(frame, MIDDLE, text('extraLife'), 28);
    case 'homed':
      decorations.bonuses = 0;
      return spray(palette.accent, 20, 60, padOf(event.home));
    case 'score': {
      if (event.reason === 'hop') return;
      const points = `+${text(event.delta)}`;
      if (!event.at)
        return showBanner(effects, frame, FIELD, `${text('allHome')} ${points}`, palette.accent);
      const { x, y } = toField(event.at);
      const colour = decorations.bonuses > 1 ? palette.accent : WHITE;
      return effects.float(
        frame,
        { x, y: y + 56 + decorations.bonuses++ * 21 },
        points,
        19,
        colour,
      );
    }
    case 'lifeLost':
      if (isSplash(event.cause)) spray(shade(palette.water, 0.6), 20, 56);
      else if (event.cause !== 'time') addShake(effects, frame, 5);
  }
}
