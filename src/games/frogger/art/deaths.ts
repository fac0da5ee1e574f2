import { fade } from '../../../runtime/drawing/colour.js';
import { line, oval, placed, shape } from '../../../runtime/drawing/shapes.js';
import { frog } from './frogs.js';
import { INK, WHITE, type Picture } from './picture.js';

/** Pressed into a pancake, with a tyre's tread across it. */
export const flatFrog: Picture = {
  key: 'flat',
  width: 76,
  height: 76,
  isFlat: true,
  isBright: true,
  paint(pen, palette) {
    placed(pen, 0, 0, () => frog('dazed', 0.5).paint(pen, palette), 0, 0.9, 1.7);
    pen.globalCompositeOperation = 'source-atop';
    for (let y = -24; y < 26; y += 5) line(pen, fade(INK, 0.7), 2, `M-8 ${y}l4 3 4-3`);
  },
};

export const alarmClock: Picture = {
  key: 'alarm',
  width: 44,
  isBright: true,
  paint(pen, { hazard, accent }) {
    for (const side of [-1, 1]) oval(pen, accent, side * 9, -11, 6, 4.5, side * 0.7);
    line(pen, accent, 3, 'M-9 14 0 0l9 14');
    oval(pen, hazard, 0, 0, 13);
    oval(pen, WHITE, 0, 0, 10);
    line(pen, INK, 2, 'M0-7V0l4 3');
  },
};

export const star: Picture = {
  key: 'star',
  width: 24,
  height: 24,
  isBright: true,
  paint: (pen, { accent }) => shape(pen, accent, 'M0-7 2-2 7-2 3 1 4 7 0 3-4 7-3 1-7-2-2-2'),
};
