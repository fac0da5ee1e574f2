import { penFor, type Pen } from '../../../runtime/drawing/canvas.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import type { Palette } from '../art/colours.js';
import { createTerrain, isWet, WATER_FRAMES } from '../art/terrain.js';
import { centreOf, tileAt } from '../land.js';
import { MAP_SIZE, TILE, VIEWPORT } from '../tuning.js';
import type { Land, Types, World } from '../types.js';

/** The ground is painted in squares of this side as they come into view, which spreads the work. */
const CHUNK = 3 * TILE;
const COLUMNS_IN_VIEW = Math.ceil(VIEWPORT.width / CHUNK) + 1;
const ROWS_IN_VIEW = Math.ceil(VIEWPORT.height / CHUNK) + 1;
const WAVES_A_SECOND = 3;
const OPAQUE = 0xff;

interface Chunk extends Point {
  hasWater: boolean;
  /** One for each frame of the water. */
  images: (ImageData | undefined)[];
}

function enlarge(frame: Frame<Types>, image: ImageData, pen: Pen): void {
  const easel = frame.sprite('easel', CHUNK, CHUNK, ({ canvas }) => {
    canvas.width = canvas.height = CHUNK;
  });
  penFor(easel)?.putImageData(image, 0, 0);
  pen.resetTransform();
  pen.imageSmoothingEnabled = false;
  pen.drawImage(easel, 0, 0, pen.canvas.width, pen.canvas.height);
}

/** The painted ground of one map, in one palette. */
export class Ground {
  readonly land: Land;
  readonly #colourAt: ReturnType<typeof createTerrain>;
  readonly #chunks = new Map<number, Chunk>();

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
      const [left, top] = [x - TILE - chunk.x, y - TILE - chunk.y];
      if (Math.min(left, top) <= -2 * TILE || Math.max(left, top) >= CHUNK) continue;
      // Each is a new object over the same pixels, so that it is enlarged again.
      chunk.images = chunk.images.map(
        (_, wave) => new ImageData(this.#paint(chunk, wave, left, top, 2 * TILE).data, CHUNK),
      );
    }
  }

  /**
   * Chunks are enlarged once and then copied to whole device pixels, so that they cannot shimmer.
   * Each enlargement is rounded up in size, so that there are no seams.
   */
  draw(frame: Frame<Types>, camera: Point): void {
    const wave = frame.reducedMotion ? 0 : Math.floor(frame.time * WAVES_A_SECOND) % WATER_FRAMES;
    const right = Math.min(camera.x + VIEWPORT.width, MAP_SIZE);
    const bottom = Math.min(camera.y + VIEWPORT.height, MAP_SIZE);
    for (let row = Math.floor(camera.y / CHUNK); row * CHUNK < bottom; row++) {
      for (let column = Math.floor(camera.x / CHUNK); column * CHUNK < right; column++) {
        const chunk = this.#chunkAt(column * CHUNK, row * CHUNK);
        const ownWave = chunk.hasWater ? wave : 0;
        // A chunk that comes into view takes over the canvases of one that has left it.
        const slot = `ground ${column % COLUMNS_IN_VIEW} ${row % ROWS_IN_VIEW} ${ownWave}`;
        const image = chunk.images[ownWave] ?? this.#paint(chunk, ownWave, 0, 0, CHUNK);
        const canvas = frame.sprite(slot, CHUNK, CHUNK, (pen) => enlarge(frame, image, pen), image);
        frame.stamp(canvas, chunk.x, chunk.y);
      }
    }
  }

  #chunkAt(x: number, y: number): Chunk {
    const key = tileAt({ x, y });
    let chunk = this.#chunks.get(key);
    if (!chunk) {
      chunk = { x, y, hasWater: false, images: [] };
      for (let top = y; top < y + CHUNK; top += TILE) {
        for (let left = x; left < x + CHUNK; left += TILE) {
          chunk.hasWater ||= isWet(this.land.terrain[tileAt({ x: left, y: top })]);
        }
      }
      this.#chunks.set(key, chunk);
    }
    return chunk;
  }

  /** Paints as much of a square as lies on the chunk. */
  #paint(chunk: Chunk, wave: number, left: number, top: number, side: number): ImageData {
    const image = (chunk.images[wave] ??= new ImageData(CHUNK, CHUNK));
    const pixels = new DataView(image.data.buffer);
    for (let y = Math.max(top, 0); y < Math.min(top + side, CHUNK); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + side, CHUNK); x++) {
        const colour = this.#colourAt(chunk.x + x, chunk.y + y, wave);
        pixels.setInt32((y * CHUNK + x) * 4, (colour << 8) | OPAQUE);
      }
    }
    return image;
  }
}
