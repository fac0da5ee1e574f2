import { shade } from '../../../runtime/drawing/colour.js';
import type { Effects } from '../../../runtime/drawing/effects.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { WHITE } from '../art/picture.js';
import type { Crossing, CrossingEvent, Types } from '../types.js';
import { graveOf, isSplash } from './frog.js';
import { padOf } from './homes.js';

/** Answers an event with spray and shake. */
export function decorate(
  effects: Effects,
  event: CrossingEvent,
  { frog }: Crossing,
  frame: Frame<Types>,
): void {
  const { palette } = frame;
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
    case 'homed':
      return spray(palette.accent, 20, 60, padOf(event.home));
    case 'lifeLost':
      if (isSplash(event.cause)) spray(shade(palette.water, 0.6), 20, 56);
      else if (event.cause !== 'time') addShake(effects, frame, 5);
  }
}
