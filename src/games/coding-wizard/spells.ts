import { clamp, distanceBetween, magnitude, type Point } from '../../engine/math.js';
import { damage } from './bugs.js';
import { cameraOn, isInView, toward } from './land.js';
import { AUTO_FIRE_RANGE, DURATION, FIREBALL, LIGHTNING, SPECIAL, SPECIES } from './tuning.js';
import type { Aim, Bug, Shot, World, WorldContext } from './types.js';

/** The tangent of 22.5°, with which sixteen even directions need no trigonometry. */
const SLOPE = Math.SQRT2 - 1;
const COMPASS = [
  { x: 1, y: 0 },
  { x: 1, y: SLOPE },
  { x: 1, y: 1 },
  { x: SLOPE, y: 1 },
].flatMap(({ x, y }) => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
]);

/** The living bug in view that is nearest to `from`. */
export function nearestBug(world: World, from: Point, spared: Bug[] = []): Bug | undefined {
  const camera = cameraOn(world.wizard);
  let nearest: Bug | undefined;
  for (const bug of world.bugs) {
    if (bug.health === 0 || !isInView(camera, bug) || spared.includes(bug)) continue;
    if (!nearest || distanceBetween(from, bug) < distanceBetween(from, nearest)) nearest = bug;
  }
  return nearest;
}

function directionFor(world: World, aim: Aim): Point | undefined {
  const { wizard } = world;
  if (aim === 'nearest') {
    const bug = nearestBug(world, wizard);
    if (bug) return { x: bug.x - wizard.x, y: bug.y - wizard.y };
    // With nothing in view a press casts straight ahead, but holding wastes no mana.
    return world.queuedAim ? world.facing : undefined;
  }
  if ('direction' in aim) return aim.direction;
  const camera = cameraOn(wizard);
  return { x: camera.x + aim.point.x - wizard.x, y: camera.y + aim.point.y - wizard.y };
}

function launch({ shots, wizard: { x, y } }: World, direction: Point, speed: number): void {
  const velocity = toward(direction.x, direction.y, speed);
  shots.push({ x, y, lastX: x, lastY: y, velocity, age: 0 });
}

function spend(world: World, mana: number): void {
  world.mana -= mana;
  world.stats.spells++;
  world.timers.casting = DURATION.casting;
}

function castFireball(world: World, aim: Aim, { emit }: WorldContext): void {
  const direction = directionFor(world, aim);
  if (direction && world.mana >= FIREBALL.cost) {
    spend(world, FIREBALL.cost);
    launch(world, direction, FIREBALL.speed);
    world.facing = toward(direction.x, direction.y, 1);
    world.timers.reload = FIREBALL.reload;
    emit({ type: 'fireball' });
  } else if (world.queuedAim) emit({ type: 'fizzled' });
  world.queuedAim = null;
}

function castSpecial(world: World, { emit }: WorldContext): void {
  world.isSpecialQueued = false;
  if (world.mana < SPECIAL.cost) return emit({ type: 'fizzled' });
  spend(world, SPECIAL.cost);
  for (const direction of COMPASS) launch(world, direction, SPECIAL.speed);
  world.timers.specialReload = SPECIAL.reload;
  emit({ type: 'special' });
}

function autoAim(world: World): Aim | undefined {
  const bug = world.isAutoFiring && nearestBug(world, world.wizard);
  return bug && distanceBetween(bug, world.wizard) <= AUTO_FIRE_RANGE ? 'nearest' : undefined;
}

/** Casts what the player holds or has asked for, as soon as the staff is ready. */
export function castSpells(world: World, context: WorldContext): void {
  const aim = world.queuedAim ?? world.aim ?? autoAim(world);
  if (world.isSpecialQueued && !world.timers.specialReload) castSpecial(world, context);
  if (aim && !world.timers.reload) castFireball(world, aim, context);
}

function chainOfBugs(world: World): Bug[] {
  const chain: Bug[] = [];
  while (chain.length < LIGHTNING.jumps) {
    const next = nearestBug(world, chain.at(-1) ?? world.wizard, chain);
    if (!next) break;
    chain.push(next);
  }
  return chain;
}

/** A scroll costs no mana. Lightning is kept if there is nothing in view to strike. */
export function readScroll(world: World, context: WorldContext): void {
  const { scroll } = world;
  if (!scroll) return context.emit({ type: 'fizzled' });
  if (scroll === 'lightning') {
    const chain = chainOfBugs(world);
    if (chain.length === 0) return context.emit({ type: 'fizzled' });
    context.emit({ type: scroll, path: [world.wizard, ...chain].map(({ x, y }) => ({ x, y })) });
    for (const bug of chain) damage(world, bug, LIGHTNING.damage, context);
  } else {
    world.timers[scroll] = DURATION[scroll];
    context.emit({ type: scroll });
  }
  world.scroll = null;
  spend(world, 0);
}

/** The first bug along the whole of a shot's next step, so that no speed can skip one. */
function bugInTheWay(bugs: Bug[], shot: Shot): Bug | undefined {
  const speed = magnitude(shot.velocity.x, shot.velocity.y);
  const headingX = shot.velocity.x / speed;
  const headingY = shot.velocity.y / speed;
  let first: Bug | undefined;
  let firstAlong = Infinity;
  for (const bug of bugs) {
    const x = bug.x - shot.x;
    const y = bug.y - shot.y;
    const along = x * headingX + y * headingY;
    const passing = clamp(along, 0, speed);
    const miss = magnitude(x - headingX * passing, y - headingY * passing);
    if (along < firstAlong && bug.health && miss < SPECIES[bug.kind].radius + FIREBALL.radius) {
      first = bug;
      firstAlong = along;
    }
  }
  return first;
}

export function moveShots(world: World, context: WorldContext): void {
  if (world.shots.length === 0) return;
  const camera = cameraOn(world.wizard);
  const targets = world.bugs.filter((bug) => isInView(camera, bug, SPECIES[bug.kind].radius));
  world.shots = world.shots.filter((shot) => {
    const bug = bugInTheWay(targets, shot);
    if (bug) damage(world, bug, 1, context);
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    shot.age++;
    return !bug && isInView(camera, shot);
  });
}
