import type { Pen } from '../../../runtime/drawing/canvas.js';
import { mix, shade } from '../../../runtime/drawing/colour.js';
import { box, line, oval, shape } from '../../../runtime/drawing/shapes.js';
import type { Random } from '../../../engine/random.js';
import { GLASS, SHADOW, WHITE, type Palette } from './palette.js';
import type { Plot } from './plots.js';

/** The height of the south wall, which is the only one in view. */
const WALL = 10;

export function paintTree(pen: Pen, { park }: Palette, x: number, y: number, size: number): void {
  oval(pen, SHADOW, x + size * 0.7, y + size * 0.6, size * 1.2, size * 0.9, 0.7);
  for (const layer of [0, 1, 2]) {
    const [radius, lift] = [size * (0.58 - layer * 0.17), size * layer * 0.16];
    const leaves = shade(park, layer * 0.23 - 0.36);
    for (let puff = 0; puff < 5; puff++) {
      const angle = puff * 1.26 + x;
      const [left, top] = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
      oval(pen, leaves, left - lift, top - lift, radius);
    }
  }
}

function paintHippedRoof(
  pen: Pen,
  colour: string,
  { x, y, width, height }: Plot,
  random: Random,
): void {
  const hip = Math.min(width, height) / 2;
  const [right, bottom] = [x + width, y + height];
  const [ridgeStart, ridgeEnd] = [`${x + hip} ${y + hip}`, `${right - hip} ${bottom - hip}`];
  const sunny = `M${x} ${bottom}V${y}H${right}L${right - hip} ${y + hip} ${x + hip} ${bottom - hip}`;
  box(pen, shade(colour, -0.08), x, y, width, height);
  shape(pen, shade(colour, 0.14), sunny);
  shape(pen, shade(colour, 0.3), `M${x} ${y}H${right}L${right - hip} ${y + hip} ${ridgeStart}`);
  shape(pen, shade(colour, -0.24), `M${right} ${y}V${bottom}L${ridgeEnd}V${y + hip}`);
  pen.fillStyle = '#231f3d14';
  for (let row = y + 3; row < bottom; row += 4) pen.fillRect(x, row, width, 0.8);
  const chimney = random.between(x + 5, right - 12);
  box(pen, SHADOW, chimney + 2, y + 7, 7, 7, 2);
  box(pen, WHITE, chimney, y + 4, 6, 7, 1);
  box(pen, shade(colour, -0.6), chimney + 1, y + 5, 4, 3);
}

/** Things that stand on a flat roof, each in a square of 14 about `x` and `y`. */
const FITTINGS: Record<string, (pen: Pen, palette: Palette, x: number, y: number) => void> = {
  fan(pen, { road }, x, y) {
    box(pen, SHADOW, x - 3, y - 3, 11, 11, 2);
    box(pen, WHITE, x - 5, y - 5, 10, 10, 2);
    oval(pen, road, x, y, 3.6);
    line(pen, WHITE, 1, `M${x - 2} ${y - 2}l4 4m0-4l-4 4`);
  },
  waterTank(pen, { roof }, x, y) {
    oval(pen, SHADOW, x + 3, y + 3, 7, 5, 0.8);
    oval(pen, shade(roof, -0.35), x, y, 6);
    oval(pen, shade(roof, 0.2), x - 0.6, y - 1.2, 5);
    oval(pen, shade(roof, -0.35), x - 0.6, y - 1.2, 1.2);
  },
  solarPanel(pen, { car }, x, y) {
    box(pen, WHITE, x - 7, y - 6, 14, 12, 1);
    box(pen, shade(car, -0.45), x - 6, y - 5, 12, 10);
    line(pen, shade(car, 0.3), 0.5, `M${x - 6} ${y}h12m-4-5v10m-4 0v-10`);
  },
  shrub: (pen, palette, x, y) => paintTree(pen, palette, x, y, 5.5),
};

function paintFlatRoof(
  pen: Pen,
  palette: Palette,
  colour: string,
  { x, y, width, height }: Plot,
  random: Random,
): void {
  box(pen, shade(colour, 0.45), x, y, width, height, 2);
  box(pen, shade(colour, -0.22), x + 2.5, y + 2.5, width - 5, height - 5);
  box(pen, colour, x + 4.5, y + 4.5, width - 7, height - 7);
  for (let left = x + 12; left < x + width - 9; left += 17) {
    const top = y + random.between(11, height - 11);
    random.pick(Object.values(FITTINGS))(pen, palette, left, top);
  }
}

export function paintBuilding(pen: Pen, palette: Palette, plot: Plot, random: Random): void {
  const { roof, road, car, park, pavement } = palette;
  const { x, y, width } = plot;
  const top = { ...plot, height: plot.height - WALL };
  const eaves = y + top.height;
  const slate = mix(road, car, 0.35);
  const copper = mix(park, slate, 0.5);
  const colour = random.pick([roof, roof, slate, copper, mix(roof, pavement, 0.55)]);

  box(pen, shade(mix(colour, pavement, 0.5), -0.22), x, eaves - 2, width, WALL + 2, 1.5);
  pen.fillStyle = GLASS;
  for (let left = x + 3 + ((width - 3) % 8) / 2; left < x + width - 7; left += 8) {
    pen.fillRect(left, eaves + 3, 5, 4.5);
  }
  box(pen, SHADOW, x, eaves, width, 2);
  if (random.chance(0.3)) {
    for (let stripe = 0; stripe < 5; stripe++) {
      const cloth = stripe % 2 ? WHITE : shade(colour, -0.15);
      box(pen, cloth, x + width / 2 - 10 + stripe * 4, eaves + 3, 4, 8, [0, 0, 2, 2]);
    }
  }
  if (random.chance(0.5)) paintHippedRoof(pen, colour, top, random);
  else paintFlatRoof(pen, palette, shade(colour, 0.2), top, random);
}

/** The outline of the shadow that a building of some height casts in the low sun. */
export function shadowOf({ x, y, width, height }: Plot, length: number): string {
  return `M${x} ${y}h${width}l${length} ${length}v${height - length / 3}h${-width}L${x} ${y + height}z`;
}
