import { createCanvas, penFor } from '../../../engine/drawing/canvas.js';
import { fade, shade } from '../../../engine/drawing/colour.js';
import type { Frame } from '../../../engine/drawing/view.js';
import { clamp, type Point } from '../../../engine/math.js';
import { BUG_PICTURES } from '../art/bugs.js';
import { INK, WHITE } from '../art/colours.js';
import { drawDisc, drawPicture } from '../art/picture.js';
import { LOOT_PICTURES } from '../art/things.js';
import { centreOf, TERRAIN } from '../land.js';
import { bossHealth, killsFor } from '../spawning.js';
import { DURATION, MAP_SIZE, VIEWPORT } from '../tuning.js';
import type { LootKind, Types, World } from '../types.js';

const MARGIN = 4;
const MINIMAP = 40;
const MINIMAP_LEFT = VIEWPORT.width - MINIMAP - MARGIN - 1;
const MINIMAP_TOP = MARGIN + 1;
const POWERS = ['coffee', 'freeze', 'shield'] as const;

/** Fills whole art pixels, with its edges on whole device pixels. */
export function block(
  { pen, scale }: Frame<Types>,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  const snap = (at: number): number => Math.round(at * scale) / scale;
  pen.fillStyle = colour;
  pen.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
}

function drawBar(
  frame: Frame<Types>,
  colour: string,
  at: Point,
  width: number,
  full: number,
): void {
  block(frame, INK, at.x - 1, at.y - 1, width + 2, 5);
  block(frame, colour, at.x, at.y, Math.ceil(width * clamp(full, 0, 1)), 3);
}

export function paintMinimap({ land }: World, frame: Frame<Types>): HTMLCanvasElement {
  const { ground, water, foliage, path } = frame.palette;
  const colours: Record<string, string> = {
    [TERRAIN.grass]: shade(ground, -0.45),
    [TERRAIN.water]: shade(water, -0.25),
    [TERRAIN.tree]: shade(foliage, -0.55),
  };
  const road = shade(path, -0.2);
  const canvas = createCanvas(MINIMAP, MINIMAP);
  const pen = penFor(canvas);
  // There are more tiles than pixels. Paths go on last, so that none of them is lost.
  for (const isRoad of [false, true]) {
    [...land.terrain].forEach((kind, tile) => {
      if (!pen || isRoad === kind in colours) return;
      const { x, y } = toMinimap(centreOf(tile));
      pen.fillStyle = colours[kind] ?? road;
      pen.fillRect(x, y, 1, 1);
    });
  }
  return canvas;
}

function toMinimap({ x, y }: Point): Point {
  return { x: Math.floor((x / MAP_SIZE) * MINIMAP), y: Math.floor((y / MAP_SIZE) * MINIMAP) };
}

function drawMinimap(frame: Frame<Types>, world: World, minimap: HTMLCanvasElement): void {
  const { pen, palette } = frame;
  const { wizard } = world;
  const mark = (colour: string, at: Point, size: number): void => {
    const { x, y } = toMinimap(at);
    block(frame, colour, MINIMAP_LEFT + x - (size >> 1), MINIMAP_TOP + y - (size >> 1), size);
  };
  // In the map's own top right corner, he walks under it.
  const isInTheWay = wizard.x > MAP_SIZE - 2 * MINIMAP && wizard.y < 2 * MINIMAP;
  pen.globalAlpha = isInTheWay ? 0.35 : 1;
  block(frame, INK, MINIMAP_LEFT - 2, MINIMAP_TOP - 2, MINIMAP + 4);
  block(frame, palette.path, MINIMAP_LEFT - 1, MINIMAP_TOP - 1, MINIMAP + 2);
  pen.drawImage(minimap, MINIMAP_LEFT, MINIMAP_TOP);
  const red = shade(palette.hazard, 0.3);
  for (const bug of world.bugs) mark(red, bug, bug.kind === 'boss' ? 4 : 2);
  mark(INK, wizard, 5);
  mark(WHITE, wizard, 3);
  const progress = 1 - world.killsToLevel / killsFor(world.level);
  const under = { x: MINIMAP_LEFT - 1, y: MINIMAP_TOP + MINIMAP + 2 };
  drawBar(frame, palette.treasure, under, MINIMAP + 2, progress);
  pen.globalAlpha = 1;
}

function drawStick(frame: Frame<Types>, { x, y }: Point, tilt: Point): void {
  const radius = 22;
  drawDisc(frame, 'stick', radius, x, y, (reach) => fade(WHITE, reach > radius - 2 ? 0.6 : 0.15));
  drawDisc(frame, 'knob', 9, x + tilt.x * radius, y + tilt.y * radius, (reach) =>
    fade(reach > 8 ? INK : WHITE, 0.7),
  );
}

/** What is drawn over the scene, and does not scroll with it. */
export function drawOverlay(frame: Frame<Types>, world: World, minimap: HTMLCanvasElement): void {
  const { palette } = frame;
  drawMinimap(frame, world, minimap);

  const { scroll, timers } = world;
  let bottom = MARGIN - 2;
  const drawIcon = (kind: LootKind): void =>
    drawPicture(frame, kind, LOOT_PICTURES[kind], MARGIN + 6, (bottom += 13));
  if (scroll) drawIcon(scroll);
  for (const power of POWERS.filter((name) => timers[name])) {
    drawIcon(power);
    drawBar(frame, WHITE, { x: MARGIN + 15, y: bottom - 7 }, 24, timers[power] / DURATION[power]);
  }

  const boss = world.bugs.find(({ kind }) => kind === 'boss');
  if (boss) {
    const at = { x: VIEWPORT.width / 2 - 44, y: VIEWPORT.height - 10 };
    drawBar(frame, palette.hazard, at, 96, boss.health / bossHealth(world.level));
    drawPicture(frame, 'beetle', BUG_PICTURES.beetle[0], at.x - 9, at.y + 8);
  }
  if (world.stick && world.lives) drawStick(frame, world.stick, world.steer);
}
