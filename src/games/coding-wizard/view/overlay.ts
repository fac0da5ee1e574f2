import { fade } from '../../../runtime/drawing/colour.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import { BUG_PICTURES } from '../art/bugs.js';
import { INK, WHITE } from '../art/colours.js';
import { drawDisc, drawPicture } from '../art/picture.js';
import { LOOT_PICTURES } from '../art/things.js';
import { bossHealth } from '../spawning.js';
import { DURATION, VIEWPORT } from '../tuning.js';
import type { LootKind, Types, World } from '../types.js';
import { drawBar, MARGIN } from './gauges.js';

const POWERS = ['coffee', 'freeze', 'shield'] as const;

function drawStick(frame: Frame<Types>, { x, y }: Point, tilt: Point): void {
  const radius = 22;
  drawDisc(frame, 'stick', radius, x, y, (reach) => fade(WHITE, reach > radius - 2 ? 0.6 : 0.15));
  drawDisc(frame, 'knob', 9, x + tilt.x * radius, y + tilt.y * radius, (reach) =>
    fade(reach > 8 ? INK : WHITE, 0.7),
  );
}

/** What is drawn over the scene, and does not scroll with it. */
export function drawOverlay(frame: Frame<Types>, world: World): void {
  const { palette } = frame;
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
