import type { Frame } from '../../../runtime/drawing/view.js';
import { times, type Point } from '../../../engine/math.js';
import { spriteOf } from '../art/picture.js';
import { noise } from '../art/terrain.js';
import { TREES } from '../art/things.js';
import { centreOf, TERRAIN } from '../land.js';
import { MAP_SIZE, MAP_TILES, TILE, VIEWPORT } from '../tuning.js';
import type { Land, Types } from '../types.js';

/** From the centre of a tree's tile to the corner of its picture, before it strays. */
const CORNER = { x: -12, y: -16 };
const STRAY = 5;

interface Tree extends Point {
  sort: number;
}

/** Something that stands at `y` on the map, and so hides whatever stands higher up. */
export interface Actor {
  y: number;
  draw(): void;
}

function treeAt({ x, y }: Point): Tree {
  const stray = (salt: number): number => Math.floor(noise(x + salt, y) * STRAY);
  return {
    x: x + CORNER.x + stray(1),
    y: y + CORNER.y + stray(2),
    // Neighbours tend to be of one sort, as in a real wood.
    sort: +(noise(x >> 6, y >> 6) + noise(x, y) * 0.5 > 0.8),
  };
}

/** The trees of one map, which are half of a frame's pictures. Each row is planted as it comes into view. */
export class Woods {
  readonly #rows: Tree[][] = [];

  constructor(readonly land: Land) {}

  /** Draws the trees in view and the actors among them, from back to front. */
  draw(frame: Frame<Types>, camera: Point, actors: Actor[]): void {
    const sprites = TREES.map((rows, sort) => spriteOf(frame, sort ? 'fir' : 'oak', rows));
    const waiting = actors.sort((first, second) => second.y - first.y);
    const bottom = Math.min(camera.y + VIEWPORT.height + TILE, MAP_SIZE);
    const firstRow = Math.max(0, Math.round(camera.y / TILE) - 1);
    for (let row = firstRow; (row + 0.5) * TILE < bottom; row++) {
      while ((waiting.at(-1)?.y ?? Infinity) < (row + 0.5) * TILE) waiting.pop()?.draw();
      for (const { x, y, sort } of (this.#rows[row] ??= this.#plant(row))) {
        if (x > camera.x + 2 * CORNER.x && x < camera.x + VIEWPORT.width)
          frame.stamp(sprites[sort] as HTMLCanvasElement, x, y);
      }
    }
    while (waiting.length) waiting.pop()?.draw();
  }

  #plant(row: number): Tree[] {
    return times(MAP_TILES, (column) => row * MAP_TILES + column)
      .filter((tile) => this.land.terrain[tile] === TERRAIN.tree)
      .map((tile) => treeAt(centreOf(tile)));
  }
}
