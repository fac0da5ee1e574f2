import type { Direction, Point, Size } from '../../../engine/math.js';
import { junctionAt, OPPOSITE } from '../streets.js';
import { CITY } from '../tuning.js';
import type { City } from '../types.js';

export type Plot = Point & Size;

/** From a street's centre line. */
export const KERB = CITY.street / 2;
export const PAVEMENT = 5;
const SET_BACK = KERB + PAVEMENT;
/** The outer blocks reach as far as a street this far beyond the edge would let them. */
const OUTSKIRTS = 38;
const ALLEY = 1.5;

export function inset({ x, y, width, height }: Plot, by: number): Plot {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Divides the land into `plots` to build on, and the overlapping `blocks` that have pavements. */
export function survey(city: City): { blocks: Plot[]; plots: Plot[]; lawn: Plot } {
  const xs = [-OUTSKIRTS, ...city.columns, CITY.size + OUTSKIRTS];
  const ys = [-OUTSKIRTS, ...city.rows, CITY.size + OUTSKIRTS];

  function land(column: number, row: number, across = 1, down = 1): Plot {
    const [x, y] = [xs[column] ?? 0, ys[row] ?? 0];
    const [width, height] = [(xs[column + across] ?? 0) - x, (ys[row + down] ?? 0) - y];
    return inset({ x, y, width, height }, SET_BACK);
  }

  /** Whether there is no street, open or dug up, from one crossing of the lines to the next. */
  function isBuiltOver(from: Point, heading: Direction, to: Point): boolean {
    return !(
      junctionAt(city, from)?.exits.includes(heading) ||
      junctionAt(city, to)?.exits.includes(OPPOSITE[heading]) ||
      city.works.some(({ x, y, heading: way }) => x === from.x && y === from.y && way === heading)
    );
  }

  const lawn = land(xs.indexOf(city.park.x) - 1, ys.indexOf(city.park.y) - 1, 2, 2);
  const blocks = [lawn];
  const plots: Plot[] = [];
  const infill = 2 * (SET_BACK - ALLEY);
  xs.slice(1).forEach((x, column) =>
    ys.slice(1).forEach((y, row) => {
      const plot = land(column, row);
      blocks.push(plot);
      plots.push(plot);
      if (x < CITY.size && isBuiltOver({ x, y: ys[row] ?? 0 }, 'down', { x, y })) {
        blocks.push(land(column, row, 2));
        plots.push({ ...plot, x: x - infill / 2, width: infill });
      }
      if (y < CITY.size && isBuiltOver({ x: xs[column] ?? 0, y }, 'right', { x, y })) {
        blocks.push(land(column, row, 1, 2));
        plots.push({ ...plot, y: y - infill / 2, height: infill });
      }
    }),
  );
  const isOffLawn = ({ x, y }: Plot): boolean =>
    x < lawn.x || y < lawn.y || x > lawn.x + lawn.width || y > lawn.y + lawn.height;
  return { blocks, plots: plots.filter(isOffLawn), lawn };
}
