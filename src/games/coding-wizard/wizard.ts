import { magnitude } from '../../engine/math.js';
import { award } from '../../engine/events.js';
import { followWizard } from './flow.js';
import { isLandAt, tileAt } from './land.js';
import { gainMana } from './loot.js';
import { MANA, POINTS, WIZARD } from './tuning.js';
import type { Land, World, WorldContext } from './types.js';
import { boost } from './upgrades.js';

/** Whether all four corners of the wizard's feet would be on land. */
export function fits({ terrain }: Land, x: number, y: number): boolean {
  const { radius } = WIZARD;
  return (
    isLandAt(terrain, x - radius, y - radius) &&
    isLandAt(terrain, x + radius, y - radius) &&
    isLandAt(terrain, x - radius, y + radius) &&
    isLandAt(terrain, x + radius, y + radius)
  );
}

function stepBy({ land, wizard }: World, x: number, y: number): boolean {
  if (!fits(land, wizard.x + x, wizard.y + y)) return false;
  wizard.x += x;
  wizard.y += y;
  return true;
}

/** Walking nearly straight at a corner, or at the mouth of a bridge, he sidesteps into the gap. */
function slipPast(world: World, x: number, y: number): boolean {
  const { land, wizard } = world;
  const speed = magnitude(x, y);
  for (let reach = 1; reach <= WIZARD.slip; reach++) {
    for (const side of [-1, 1]) {
      const sideX = x ? 0 : side;
      const sideY = y ? 0 : side;
      if (fits(land, wizard.x + x + sideX * reach, wizard.y + y + sideY * reach)) {
        return stepBy(world, sideX * speed, sideY * speed);
      }
    }
  }
  return false;
}

/** Each axis moves by itself, so that he slides along a shore. */
function walk(world: World, x: number, y: number): void {
  const { land, wizard } = world;
  const isAcross = Math.abs(x) > 2 * Math.abs(y);
  const isDown = Math.abs(y) > 2 * Math.abs(x);
  if (isAcross && !fits(land, wizard.x + x, wizard.y) && slipPast(world, x, 0)) return;
  if (isDown && !fits(land, wizard.x, wizard.y + y) && slipPast(world, 0, y)) return;
  stepBy(world, x, 0);
  stepBy(world, 0, y);
}

function tread(world: World, context: WorldContext): void {
  const tile = tileAt(world.wizard);
  followWizard(world, tile);
  if (world.trail[tile]) return;
  world.trail[tile] = 1;
  world.stats.tiles++;
  gainMana(world, MANA.tile);
  context.emit({ type: 'trod', tile });
  award(world, POINTS.tile, 'trail', context);
}

export function moveWizard(world: World, context: WorldContext): void {
  const { steer, timers } = world;
  const tilt = magnitude(steer.x, steer.y);
  if (tilt > 0) {
    const pace = (timers.coffee ? WIZARD.coffeeBoost : 1) + boost(world, 'boots');
    const speed = (WIZARD.speed * pace) / Math.max(1, tilt);
    walk(world, steer.x * speed, steer.y * speed);
    if (!timers.casting) world.facing = { x: steer.x, y: steer.y };
  }
  tread(world, context);
}
