import { clamp, distanceBetween, magnitude, type Point } from '../../engine/math.js';
import { damage } from './bugs.js';
import { cameraOn, isInView, toward } from './land.js';
import {
  AUTO_FIRE_RANGE,
  DUCK,
  DURATION,
  FIREBALL,
  HOMING,
  LIGHTNING,
  SEEKER,
  SPECIAL,
  SPECIES,
  TWIN_SPACING,
  type Spell,
} from './tuning.js';
import type { Aim, Bug, Shot, World, WorldContext } from './types.js';
import { boost, ducksOf } from './upgrades.js';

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
  let least = Infinity;
  for (const bug of world.bugs) {
    if (bug.health === 0 || !isInView(camera, bug)) continue;
    const distance = magnitude(bug.x - from.x, bug.y - from.y);
    if (distance >= least || spared.includes(bug)) continue;
    nearest = bug;
    least = distance;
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

/** `aside` is how far to the right of the wizard it starts. */
function launch(world: World, { x, y }: Point, spell: Spell, aside = 0): void {
  const offset = toward(-y, x, aside);
  const [left, top] = [world.wizard.x + offset.x, world.wizard.y + offset.y];
  // Written out, since an object that is made by spreading is slow in every loop that meets it.
  world.shots.push({
    x: left,
    y: top,
    lastX: left,
    lastY: top,
    velocity: toward(x, y, spell.speed),
    age: 0,
    radius: spell.radius,
    isAimed: spell === FIREBALL,
    pierces: boost(world, 'pierce'),
  });
}

export function costOf(world: World, { cost }: Spell): number {
  return cost / (1 + boost(world, 'thrift'));
}

function spend(world: World, mana: number): void {
  world.mana -= mana;
  world.stats.spells++;
  world.timers.casting = DURATION.casting;
}

function castFireball(world: World, aim: Aim, { emit }: WorldContext): void {
  const direction = directionFor(world, aim);
  const spell = aim === 'nearest' ? SEEKER : FIREBALL;
  const cost = costOf(world, spell);
  if (direction && world.mana >= cost) {
    const twins = boost(world, 'twin');
    const haste = 1 + boost(world, 'haste');
    spend(world, cost);
    for (let index = 0; index <= twins; index++) {
      launch(world, direction, spell, (index - twins / 2) * TWIN_SPACING);
    }
    world.facing = toward(direction.x, direction.y, 1);
    world.timers.reload = Math.round(FIREBALL.reload / haste);
    world.timers.seeking = Math.round(spell.reload / haste);
    emit({ type: 'fireball' });
  } else if (world.queuedAim) emit({ type: 'fizzled' });
  world.queuedAim = null;
}

function castSpecial(world: World, { emit }: WorldContext): void {
  const cost = costOf(world, SPECIAL);
  world.isSpecialQueued = false;
  if (world.mana < cost) return emit({ type: 'fizzled' });
  spend(world, cost);
  for (const direction of COMPASS) launch(world, direction, SPECIAL);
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
  const isReady = !world.timers.reload && !(aim === 'nearest' && world.timers.seeking);
  if (aim && isReady) castFireball(world, aim, context);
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
    if (along < firstAlong && bug.health && miss < SPECIES[bug.kind].radius + shot.radius) {
      first = bug;
      firstAlong = along;
    }
  }
  return first;
}

/** Only toward what is still ahead of it, so that it never turns back. */
function bend(world: World, shot: Shot): void {
  const { x, y } = shot.velocity;
  const bug = nearestBug(world, shot);
  if (!bug || distanceBetween(bug, shot) > HOMING.range) return;
  const pull = toward(bug.x - shot.x, bug.y - shot.y, HOMING.pull);
  if (pull.x * x + pull.y * y > 0) shot.velocity = toward(x + pull.x, y + pull.y, FIREBALL.speed);
}

export function moveShots(world: World, context: WorldContext): void {
  if (world.shots.length === 0) return;
  const camera = cameraOn(world.wizard);
  const targets = world.bugs.filter((bug) => isInView(camera, bug, SPECIES[bug.kind].radius));
  world.shots = world.shots.filter((shot) => {
    if (shot.isAimed) bend(world, shot);
    const bug = bugInTheWay(targets, shot);
    if (bug) damage(world, bug, 1, context);
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    shot.age++;
    const fliesOn = !bug || (bug.health === 0 && shot.pierces-- > 0);
    return fliesOn && isInView(camera, shot);
  });
}

/** A duck that has pecked is dazed for a moment, or it would fell a boss in one pass. */
export function moveDucks(world: World, context: WorldContext): void {
  const { x, y } = world.orbit;
  world.orbit = toward(x - y * DUCK.turn, y + x * DUCK.turn, DUCK.orbit);
  for (const duck of ducksOf(world, world.wizard)) {
    const bug = !world.timers.dazed && nearestBug(world, duck);
    if (!bug || distanceBetween(bug, duck) > SPECIES[bug.kind].radius + DUCK.radius) continue;
    world.timers.dazed = DUCK.dazed;
    context.emit({ type: 'pecked' });
    damage(world, bug, 1, context);
  }
}
