import { distanceBetween, times } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { ashore } from './land.js';
import { DURATION, LOOT_ODDS, LOOT_REACH, MANA, MAX_LIVES, TUNING } from './tuning.js';
import type { Bug, LootKind, World, WorldContext } from './types.js';

const LOOT_BAG = (Object.keys(LOOT_ODDS) as LootKind[]).flatMap((kind) =>
  times(LOOT_ODDS[kind], () => kind),
);

export function gainMana(world: World, amount: number): void {
  world.mana = Math.min(world.mana + amount, MANA.max);
}

/** A boss always leaves a heart. What a moth drops over water washes ashore. */
export function dropLoot(world: World, bug: Bug, random: Random): void {
  const isBoss = bug.kind === 'boss';
  if (!isBoss && !random.chance(TUNING[world.difficulty].lootChance)) return;
  const kind = isBoss ? 'heart' : random.pick(LOOT_BAG);
  world.loot.push({ ...ashore(world.land, bug), kind, stepsLeft: DURATION.loot });
}

function collect(world: World, kind: LootKind): void {
  if (kind === 'mana') gainMana(world, MANA.potion);
  else if (kind === 'heart') world.lives = Math.min(world.lives + 1, MAX_LIVES);
  else if (kind === 'coffee') world.timers.coffee = DURATION.coffee;
  else world.scroll = kind;
}

export function gatherLoot(world: World, { emit }: WorldContext): void {
  if (world.loot.length === 0) return;
  world.loot = world.loot.filter((loot) => {
    if (distanceBetween(loot, world.wizard) > LOOT_REACH) return --loot.stepsLeft > 0;
    collect(world, loot.kind);
    emit({ type: 'collected', kind: loot.kind });
    return false;
  });
}
