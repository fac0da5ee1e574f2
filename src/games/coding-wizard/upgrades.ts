import { distanceBetween, type Point } from '../../engine/math.js';
import { centreOf, tileAt } from './land.js';
import { DURATION, OFFER, UPGRADES } from './tuning.js';
import type { Upgrade, World, WorldContext } from './types.js';

export function isUpgrade(kind: string): kind is Upgrade {
  return kind in UPGRADES;
}

/** What an upgrade adds, at the rank that he has of it. */
export function boost({ upgrades }: World, kind: Upgrade): number {
  return upgrades[kind] * UPGRADES[kind];
}

/** The tiles that are a few steps' walk from the wizard, so that none is across a river. */
function placesNear({ flow, wizard }: World): Point[] {
  const here = tileAt(wizard);
  const walk = (tile: number, steps: number): number =>
    steps ? walk(flow[tile] ?? -1, steps - 1) : tile;
  return flow.flatMap((_, tile) =>
    walk(tile, OFFER.farthest) === here && walk(tile, OFFER.nearest - 1) !== here
      ? centreOf(tile)
      : [],
  );
}

/** An offer that is left runs out like any loot, and is then made again where he has got to. */
export function offerUpgrades(world: World, { random, emit }: WorldContext): void {
  const { upgrades, loot, level } = world;
  const isOwed = world.stats.upgrades < Math.floor(level / OFFER.everyLevels);
  if (!isOwed || loot.some(({ kind }) => isUpgrade(kind))) return;
  let kinds = (Object.keys(upgrades) as Upgrade[]).filter((kind) => upgrades[kind] < OFFER.ranks);
  if (kinds.length === 0) return;

  let free = placesNear(world);
  let apart = free;
  for (let count = 0; count < OFFER.choices && kinds.length && free.length; count++) {
    const kind = random.pick(kinds);
    // In a dead end they have to stand closer together.
    const place = random.pick(apart.length ? apart : free);
    loot.push({ ...place, kind, stepsLeft: DURATION.loot + OFFER.landing });
    kinds = kinds.filter((other) => other !== kind);
    free = free.filter((other) => other !== place);
    apart = apart.filter((other) => distanceBetween(other, place) > OFFER.spacing);
  }
  emit({ type: 'offered' });
}

/** Where the rubber ducks are. The second keeps opposite the first. */
export function ducksOf({ orbit, upgrades }: World, wizard: Point): Point[] {
  return [1, -1]
    .slice(0, upgrades.duck)
    .map((side) => ({ x: wizard.x + orbit.x * side, y: wizard.y + orbit.y * side }));
}
