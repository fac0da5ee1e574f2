import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade } from '../../../runtime/drawing/colour.js';
import { glow, placed, TURN } from '../../../runtime/drawing/shapes.js';
import { fit, fitInRow, tinted, type Art } from '../../../runtime/skin/fitting.js';
import { wardrobeOf } from '../../../runtime/skin/wardrobe.js';
import { CELL, WHITE, type Palette, type Picture } from '../art/picture.js';
import type { Types } from '../types.js';

export interface Painters {
  /** What paints one of ours in the host's picture, if that has been given. */
  painterOf(picture: Picture, heading: number): Picture['paint'] | undefined;
}

type Arts = Partial<Record<Types['sprite'], Art>>;
/** `details` are the words of a picture's key after its first. */
type Painter = (pen: Pen, palette: Palette, details: string[], heading: number) => void;

const FIGURE = 36;
const LANE = 32;
/** Enough for one picture of 4:1 to cover a log of four cells. */
const LOG_GIRTH = 38;
const CAR_LENGTH = 48;
/** How much longer and thinner a frog is at full leap. */
const LEAP = 0.18;
const PADDLE = 0.07;

/** A frog's picture faces up, and ours face right. */
function paintFrog(pen: Pen, art: Art, across: number, along: number): void {
  placed(pen, 0, 0, () => fit(pen, art, FIGURE), TURN / 4, across, along);
}

function frogPainters({ frog, companion }: Arts): Record<string, Painter | undefined> {
  const rider: Painter = (pen, palette, _details, heading) => {
    // With no picture of its own it must still be of a kind with the frog. It is never on its head.
    const art = companion ?? tinted(frog as Art, palette.companion, 0.5);
    placed(pen, 0, 0, () => fit(pen, art, FIGURE), -heading);
  };
  const player: Painter = (pen, { road }, [mood, stretch]) => {
    const art = mood === 'spent' ? tinted(frog as Art, road, 0.6) : (frog as Art);
    paintFrog(pen, art, 1 - LEAP * Number(stretch), 1 + LEAP * Number(stretch));
  };
  return {
    companion: (companion ?? frog) && rider,
    frog: frog && player,
    flat: frog && ((pen) => paintFrog(pen, frog, 1.6, 0.7)),
    happy: frog && ((pen) => fit(pen, frog, FIGURE)),
  };
}

function lanePainters({ fly, car, truck, log, turtle }: Arts): Record<string, Painter | undefined> {
  const paintCar: Painter | undefined = car && ((pen) => fit(pen, car, CAR_LENGTH, LANE));
  return {
    car: paintCar,
    taxi: paintCar,
    racer: paintCar,
    tractor: paintCar,
    truck: truck && ((pen) => fitInRow(pen, truck, 2 * CELL, LANE)),
    log: log && ((pen, _palette, [length]) => fitInRow(pen, log, Number(length) * CELL, LOG_GIRTH)),
    turtle:
      turtle &&
      ((pen, _palette, [stroke]) =>
        placed(pen, 0, 0, () => fit(pen, turtle, CELL - 2, FIGURE), (Number(stroke) - 1) * PADDLE)),
    fly:
      fly &&
      ((pen, { accent }, [flap]) => {
        glow(pen, [WHITE, fade(accent, 0.7), fade(accent, 0)], 0, 0, 22);
        placed(pen, 0, -Number(flap), () => fit(pen, fly, 26));
      }),
  };
}

const ROLES: Types['sprite'][] = ['frog', 'companion', 'fly', 'car', 'truck', 'log', 'turtle'];

export const openWardrobe = wardrobeOf(ROLES, (arts): Painters => {
  const painters = { ...frogPainters(arts), ...lanePainters(arts) };
  return {
    painterOf({ key }, heading) {
      const [kind = '', ...details] = key.split(' ');
      const paint = painters[details[0] === 'companion' ? 'companion' : kind];
      return paint && ((pen, palette) => paint(pen, palette, details, heading));
    },
  };
});
