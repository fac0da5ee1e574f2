import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, isPale, mix, shade } from '../../../runtime/drawing/colour.js';
import { ANGLES, box, line, oval, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import { times } from '../../../engine/math.js';
import { Random } from '../../../engine/random.js';
import { nextJunction } from '../streets.js';
import { CITY } from '../tuning.js';
import type { City, Junction, Pose } from '../types.js';
import { paintBuilding, paintTree, shadowOf } from './buildings.js';
import { ALERT, AMBER, GLASS, INK, SHADOW, WHITE, type Palette } from './palette.js';
import { inset, KERB, PAVEMENT, survey, type Plot } from './plots.js';

/** The other plots are gardens. */
const BUILT_SHARE = 0.86;
const MANHOLE_SHARE = 0.2;
const SPECKS = 400;

/** Draws with the origin at a pose and the x axis along its heading. */
export function along(pen: Pen, { x, y, heading }: Pose, draw: () => void): void {
  placed(pen, x, y, draw, ANGLES[heading]);
}

function fill(pen: Pen, colour: string, { x, y, width, height }: Plot, radius: number): void {
  box(pen, colour, x, y, width, height, radius);
}

/** Paints each half of every stretch of street, from its junction to its middle. */
function eachHalf(
  pen: Pen,
  city: City,
  paint: (length: number, isThrough: boolean, from: Junction) => void,
): void {
  for (const from of city.junctions) {
    for (const heading of from.exits) {
      const isThrough = city.gates.some(
        (gate) => gate.heading === heading && (gate.x === from.x || gate.y === from.y),
      );
      const length = nextJunction(city, from, heading).distance / 2;
      along(pen, { ...from, heading }, () => paint(length, isThrough, from));
    }
  }
}

function paintRoads(pen: Pen, { road, bus, pavement }: Palette, city: City, random: Random): void {
  const [paleRoad, dash, stripe] = isPale(road)
    ? [shade(road, 0.3), shade(bus, -0.4), SHADOW]
    : [mix(road, pavement, 0.3), fade(bus, 0.75), fade(WHITE, 0.85)];
  box(pen, road, 0, 0, CITY.size, CITY.size);
  eachHalf(pen, city, (length, isThrough, from) => {
    // It reaches under the pavements, to fill their rounded corners.
    const side = KERB + PAVEMENT;
    const start = from.throughStreets ? KERB + 2 : -side;
    if (!isThrough) box(pen, paleRoad, start, -side, length + 1 - start, 2 * side);
  });
  for (let speck = 0; speck < SPECKS; speck++) {
    pen.fillStyle = speck % 2 ? '#ffffff14' : '#0000000f';
    pen.fillRect(random.next() * CITY.size, random.next() * CITY.size, 2, 1.5);
  }
  eachHalf(pen, city, (length, isThrough, from) => {
    if (isThrough) {
      for (const x of [11, length - 17]) box(pen, dash, x, -1, 11, 2);
    } else if (from.throughStreets) {
      for (let y = -17; y < 17; y += 7.5) box(pen, stripe, KERB + 5, y, 12, 4);
    } else if (random.chance(MANHOLE_SHARE)) {
      oval(pen, road, 26, 9, 5);
      oval(pen, shade(road, 0.15), 26, 9, 3.5);
    }
  });
}

function paintPark(pen: Pen, palette: Palette, lawn: Plot, random: Random): void {
  const { park, pavement, car } = palette;
  const { x, y, width, height } = lawn;
  fill(pen, shade(park, -0.3), lawn, 7);
  fill(pen, park, inset(lawn, 3), 5);
  for (let top = y + 10; top < y + height - 12; top += 20) {
    box(pen, shade(park, 0.1), x + 3, top, width - 6, 10);
  }
  placed(pen, x + width / 2, y + height / 2, () => {
    oval(pen, pavement, 0, 0, 43, 36);
    oval(pen, shade(park, 0.1), 0, 0, 38, 31);
    const pond = 'M-28 0c0-24 22-24 32-18s26 2 24 20-22 22-32 16-24 2-24-18';
    line(pen, shade(park, -0.25), 4, pond);
    shape(pen, mix(car, GLASS, 0.55), pond);
    line(pen, GLASS, 1.5, 'M-18-6h9M8 11h9M-12 8h5');
    // A duck.
    oval(pen, WHITE, 6, -3, 5, 3.2);
    oval(pen, AMBER, 13, -6, 2, 1);
    oval(pen, WHITE, 10, -6.5, 2.4);
    for (let flower = 0; flower < 40; flower++) {
      const [angle, reach] = [random.next() * TURN, random.between(46, 56)];
      oval(
        pen,
        flower % 2 ? WHITE : palette.bus,
        Math.cos(angle) * reach,
        Math.sin(angle) * reach,
        1.3,
      );
    }
    for (const [side, end] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ] as const) {
      const [left, top] = [side * (width / 2 - 19), end * (height / 2 - 19)];
      paintTree(pen, palette, left - side * 22, top + end * 5, random.between(7, 10));
      paintTree(pen, palette, left, top, random.between(12, 16));
    }
  });
}

function paintWorks(pen: Pen, { roof }: Palette, length: number): void {
  const middle = length / 2;
  box(pen, mix(roof, AMBER, 0.25), KERB + 2, -KERB + 1, length - 2 * KERB - 4, 2 * KERB - 2, 4);
  oval(pen, shade(roof, -0.35), middle, -3, 13, 12);
  oval(pen, shade(roof, -0.7), middle + 1, -2, 9, 8);
  for (const x of [middle - 8, middle + 8]) {
    box(pen, INK, x - 4.5, 10, 9, 9, 2);
    [AMBER, WHITE, AMBER].forEach((ring, index) => oval(pen, ring, x, 14.5, 4 - index * 1.3));
  }
  for (const x of [KERB, length - KERB - 7]) {
    box(pen, INK, x - 1, -KERB, 9, 2 * KERB, 2);
    times(7, (stripe) => box(pen, stripe % 2 ? WHITE : ALERT, x, stripe * 6 - 21, 7, 6));
  }
}

export function paintCity(pen: Pen, palette: Palette, city: City): void {
  const { pavement, park } = palette;
  const random = new Random(`${city.columns} ${city.rows}`);
  const { blocks, plots, lawn } = survey(city);
  const built = plots.filter(() => random.chance(BUILT_SHARE));

  paintRoads(pen, palette, city, random);
  for (const block of blocks) fill(pen, shade(pavement, -0.3), inset(block, -PAVEMENT), 8);
  for (const block of blocks) fill(pen, pavement, inset(block, 1 - PAVEMENT), 7);
  for (const works of city.works) {
    const { distance } = nextJunction(city, works, works.heading);
    along(pen, works, () => paintWorks(pen, palette, distance));
  }
  for (const garden of plots.filter((plot) => !built.includes(plot))) {
    const { x, y, width, height } = garden;
    fill(pen, park, garden, 4);
    for (const size of [7, 9, 12]) {
      const [left, top] = [random.between(size, width - size), random.between(size, height - size)];
      paintTree(pen, palette, x + left, y + top, size);
    }
  }
  paintPark(pen, palette, lawn, random);
  // One path, so that shadows do not darken where they overlap.
  shape(pen, SHADOW, built.map((plot) => shadowOf(plot, random.between(13, 26))).join(''));
  for (const plot of built) paintBuilding(pen, palette, plot, random);
}
