import { award } from '../../engine/events.js';
import { distanceBetween, times } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { ashore } from './land.js';
import { growth } from './spawning.js';
import { DURATION, LEVELS, LOOT_ODDS, MANA, MAX_LIVES, POINTS, REACH, TUNING } from './tuning.js';
import type { Bug, Loot, LootKind, World, WorldContext } from './types.js';
import { isUpgrade } from './upgrades.js';

const LOOT_BAG = (Object.keys(LOOT_ODDS) as LootKind[]).flatMap((kind) =>
  times(LOOT_ODDS[kind], () => kind),
);

export function gainMana(world: World, amount: number): void {
  world.mana = Math.min(world.mana + amount, MANA.max);
}

/** A boss always leaves a heart. What a moth drops over water washes ashore. */
export function dropLoot(world: World, bug: Bug, random: Random): void {
  const isBoss = bug.kind === 'boss';
  const chance = TUNING[world.difficulty].lootChance / (1 + growth(world) * LEVELS.scarcity);
  if (!isBoss && !random.chance(chance)) return;
  const kind = isBoss ? 'heart' : random.pick(LOOT_BAG);
  world.loot.push({ ...ashore(world.land, bug), kind, stepsLeft: DURATION.loot });
}

function collect(world: World, kind: Loot['kind']): void {
  if (isUpgrade(kind)) {
    world.upgrades[kind]++;
    world.stats.upgrades++;
    for (const other of world.loot) if (isUpgrade(other.kind)) other.stepsLeft = 0;
  } else if (kind === 'mana') gainMana(world, MANA.potion);
  else if (kind === 'heart') world.lives = Math.min(world.lives + 1, MAX_LIVES);
  else if (kind === 'coffee') world.timers.coffee = DURATION.coffee;
  else world.scroll = kind;
}

export function gatherLoot(world: World, context: WorldContext): void {
  if (world.loot.length === 0) return;
  for (const loot of world.loot) {
    const reason = isUpgrade(loot.kind) ? 'upgrade' : 'loot';
    const isLanding = reason === 'upgrade' && loot.stepsLeft > DURATION.loot;
    if (!loot.stepsLeft || isLanding || distanceBetween(loot, world.wizard) > REACH[reason])
      continue;
    loot.stepsLeft = 0;
    collect(world, loot.kind);
    context.emit({ type: 'collected', kind: loot.kind });
    award(world, POINTS[reason], reason, context);
  }
  world.loot = world.loot.filter((loot) => --loot.stepsLeft > 0);
}
