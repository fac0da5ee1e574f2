import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, mix, shade } from '../../../runtime/drawing/colour.js';
import { box, glow, line, oval, shape } from '../../../runtime/drawing/shapes.js';
import type { Vehicle } from '../types.js';
import { bothFlanks, INK, WHITE, type Palette, type Picture } from './picture.js';

const GLASS = '#26385c';

function panel(
  pen: Pen,
  colour: string,
  x: number,
  length: number,
  width: number,
  round = 4,
): void {
  box(pen, shade(colour, -0.45), x, -width / 2, length, width, round);
  box(pen, colour, x + 1, 1 - width / 2, length - 2, width - 2, round - 1);
}

function wheels(pen: Pen, out: number, length: number, ...axles: number[]): void {
  bothFlanks(pen, () => axles.forEach((x) => box(pen, INK, x - length / 2, out - 7, length, 7, 2)));
}

function lamps(pen: Pen, { hazard }: Palette, end: number, out: number): void {
  bothFlanks(pen, () => {
    oval(pen, WHITE, end - 2.5, out, 1.8, 2.8);
    box(pen, shade(hazard, 0.1), -end, out - 2.5, 2.5, 5, 1);
  });
}

function saloon(pen: Pen, palette: Palette, colour: string): void {
  wheels(pen, 15, 9, -13, 13);
  bothFlanks(pen, () => oval(pen, colour, 7, 14, 1.6, 2.4));
  panel(pen, colour, -24, 48, 26, 10);
  box(pen, GLASS, -17, -10, 30, 20, 7);
  bothFlanks(pen, () => line(pen, colour, 1.6, 'M12 10 5 7M-16 10l5-3M-3 7v4'));
  box(pen, shade(colour, 0.25), -12, -7.5, 18, 15, 4);
  line(pen, '#ffffff90', 1.4, 'M9-5q1.5 3 1 6M16-4h4M16 4h4');
  lamps(pen, palette, 24, 7);
}

const BODIES: Record<Vehicle, (pen: Pen, palette: Palette) => void> = {
  car: (pen, palette) => saloon(pen, palette, mix(palette.water, WHITE, 0.2)),

  taxi(pen, palette) {
    saloon(pen, palette, palette.accent);
    for (let square = 0; square < 10; square++) {
      const [across, along] = [square % 2, Math.floor(square / 2)];
      box(pen, (across + along) % 2 ? WHITE : INK, across * 3 - 6, along * 3 - 7.5, 3, 3);
    }
  },

  racer(pen, palette) {
    const { hazard } = palette;
    wheels(pen, 15, 11, -12, 12);
    line(pen, INK, 2, 'M12-9V9');
    panel(pen, WHITE, 18, 6, 22, 2);
    shape(pen, hazard, 'M-21-8Q-4-14 7-6L24-3V3L7 6Q-4 14-21 8');
    line(pen, WHITE, 2.4, 'M-20 0H22');
    oval(pen, GLASS, -2, 0, 8, 5.5);
    oval(pen, palette.accent, -4, 0, 3.8);
    panel(pen, hazard, -25, 7, 26, 2);
  },

  tractor(pen, palette) {
    const colour = mix(palette.accent, palette.hazard, 0.5);
    wheels(pen, 13, 9, 14);
    wheels(pen, 17, 20, -11);
    bothFlanks(pen, () => line(pen, '#7d8198', 1.2, 'M-18 12l2 4m2-4 2 4m2-4 2 4m2-4 2 4'));
    panel(pen, colour, -8, 30, 16);
    line(pen, shade(colour, -0.4), 1.2, 'M9-3h8M9 0h8M9 3h8');
    panel(pen, GLASS, -21, 23, 22);
    panel(pen, WHITE, -19, 16, 19);
    oval(pen, INK, 5, -5, 2.2);
    lamps(pen, palette, 22, 4.5);
  },

  truck(pen, palette) {
    const { hazard, ground } = palette;
    wheels(pen, 16, 9, -30, -19, 28);
    box(pen, INK, 10, -6, 14, 12);
    panel(pen, hazard, 19, 21, 27, 6);
    box(pen, GLASS, 28, -10.5, 7, 21, 3);
    box(pen, shade(hazard, 0.25), 21, -10, 9, 20, 2);
    panel(pen, WHITE, -40, 57, 29, 3);
    bothFlanks(pen, () => line(pen, hazard, 2, 'M-36 10.5H13'));
    // It carries apples.
    for (const x of [-26, -12, 2]) {
      oval(pen, x === -12 ? palette.accent : hazard, x, 1, 5);
      oval(pen, ground, x + 2, -4.5, 3, 1.5, -0.6);
    }
    lamps(pen, palette, 40, 9);
  },
};

export function vehicle(kind: Vehicle): Picture {
  return { key: kind, width: kind === 'truck' ? 96 : 64, height: 42, paint: BODIES[kind] };
}

const BEAM_LENGTH = 72;
/** From the front of a vehicle's picture to that of its headlights'. */
export const BEAM_REACH = BEAM_LENGTH - 4;

/** The light that two lamps throw, from the left edge of the picture. */
export const headlights: Picture = {
  key: 'headlights',
  width: BEAM_LENGTH + 12,
  height: 44,
  isFlat: true,
  isBright: true,
  paint(pen, { accent }) {
    const light = shade(accent, 0.6);
    pen.translate(-BEAM_LENGTH / 2, 0);
    bothFlanks(pen, () => {
      pen.save();
      pen.clip(new Path2D('M0 5 72-9V22L0 9'));
      glow(pen, [fade(light, 0.65), fade(light, 0.2), fade(light, 0)], 0, 7, BEAM_LENGTH);
      pen.restore();
      glow(pen, [WHITE, fade(light, 0)], 0, 7, 6);
    });
  },
};
