import { createCanvas, penFor } from '../../../engine/drawing/canvas.js';
import type { Frame } from '../../../engine/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import type { Palette } from '../art/colours.js';
import { createTerrain, isWet, WATER_FRAMES } from '../art/terrain.js';
import { centreOf, tileAt } from '../land.js';
import { MAP_SIZE, TILE, VIEWPORT } from '../tuning.js';
import type { Land, Types, World } from '../types.js';

/** The ground is painted in squares of this side as they come into view, which spreads the work. */
const CHUNK = 5 * TILE;
const WAVES_A_SECOND = 3;

interface Chunk extends Point {
  hasWater: boolean;
  /** One for each frame of the water, at one canvas pixel to an art pixel. */
  frames: (HTMLCanvasElement | undefined)[];
}

/** The painted ground of one map, in one palette. */
export class Ground {
  readonly land: Land;
  readonly #colourAt: ReturnType<typeof createTerrain>;
  readonly #chunks = new Map<number, Chunk>();
  readonly #parsed = new Map<string, number>();

  constructor(
    world: World,
    readonly palette: Palette,
  ) {
    this.land = world.land;
    this.#colourAt = createTerrain(world, palette);
  }

  /** Paints a tile afresh, with as much of its neighbours as it blends into. */
  repaint(tile: number): void {
    const { x, y } = centreOf(tile);
    for (const chunk of this.#chunks.values()) {
      const isTouched = (from: number, at: number): boolean =>
        at + TILE > from && at - TILE < from + CHUNK;
      if (!isTouched(chunk.x, x) || !isTouched(chunk.y, y)) continue;
      chunk.frames.forEach((_, wave) => this.#paint(chunk, wave, x - TILE, y - TILE, 2 * TILE));
    }
  }

  /** Each chunk lands on whole device pixels at a constant size, so nothing cracks or shimmers. */
  draw({ pen, time, reducedMotion }: Frame<Types>, camera: Point, scale: Point): void {
    const wave = reducedMotion ? 0 : Math.floor(time * WAVES_A_SECOND) % WATER_FRAMES;
    const snap = (at: number, by: number): number => Math.round(at * by) / by;
    const right = Math.min(camera.x + VIEWPORT.width, MAP_SIZE);
    const bottom = Math.min(camera.y + VIEWPORT.height, MAP_SIZE);
    for (let y = camera.y - (camera.y % CHUNK); y < bottom; y += CHUNK) {
      for (let x = camera.x - (camera.x % CHUNK); x < right; x += CHUNK) {
        const left = snap(x, scale.x);
        const top = snap(y, scale.y);
        const width = snap(x + CHUNK, scale.x) - left;
        const height = snap(y + CHUNK, scale.y) - top;
        pen.drawImage(this.#canvasAt(x, y, wave), left, top, width, height);
      }
    }
  }

  #canvasAt(x: number, y: number, wave: number): HTMLCanvasElement {
    const key = tileAt({ x, y });
    const chunk = this.#chunks.get(key) ?? { x, y, hasWater: this.#hasWater(x, y), frames: [] };
    this.#chunks.set(key, chunk);
    const shown = chunk.hasWater ? wave : 0;
    let canvas = chunk.frames[shown];
    if (!canvas) {
      canvas = chunk.frames[shown] = createCanvas(CHUNK, CHUNK);
      this.#paint(chunk, shown, x, y, CHUNK);
    }
    return canvas;
  }

  #hasWater(left: number, top: number): boolean {
    for (let y = top - TILE; y <= top + CHUNK; y += TILE) {
      for (let x = left - TILE; x <= left + CHUNK; x += TILE) {
        if (isWet(this.land.terrain[tileAt({ x, y })])) return true;
      }
    }
    return false;
  }

  #paint(chunk: Chunk, wave: number, left: number, top: number, side: number): void {
    const canvas = chunk.frames[wave];
    const image = new ImageData(side, side);
    const pixels = new DataView(image.data.buffer);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const colour = this.#colourAt(left + x, top + y, wave);
        let rgba = this.#parsed.get(colour);
        if (!rgba) this.#parsed.set(colour, (rgba = parseInt(`${colour.slice(1)}ff`, 16)));
        pixels.setUint32((y * side + x) * 4, rgba);
      }
    }
    if (canvas) penFor(canvas)?.putImageData(image, left - chunk.x, top - chunk.y);
  }
}
