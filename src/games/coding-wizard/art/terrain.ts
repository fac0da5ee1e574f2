import { deepen, isPale, mix, shade } from '../../../runtime/drawing/colour.js';
import { clamp, lerp } from '../../../engine/math.js';
import { TERRAIN } from '../land.js';
import { MAP_TILES, TILE } from '../tuning.js';
import type { World } from '../types.js';
import { inksOf, type Palette } from './colours.js';
import type { Picture } from './picture.js';
import { LILY, PLANTS } from './things.js';

export const WATER_FRAMES = 4;
const LAST_CENTRE = (MAP_TILES - 1) * TILE - 1;

/** A steady scatter from 0 to 1, so that a place always looks the same. */
export function noise(x: number, y: number): number {
  let mixed = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) >>> 8) / 0x1000000;
}

export function isWet(terrain: string | undefined): boolean {
  return (
    terrain === TERRAIN.water || terrain === TERRAIN.bridgeAcross || terrain === TERRAIN.bridgeDown
  );
}

/** Fades between the values at the four nearest tile centres, which rounds and joins every edge. */
function blend(values: number[], x: number, y: number): number {
  const across = clamp(x - TILE / 2, 0, LAST_CENTRE) + 0.5;
  const down = clamp(y - TILE / 2, 0, LAST_CENTRE) + 0.5;
  const tile = ((down / TILE) | 0) * MAP_TILES + ((across / TILE) | 0);
  const topLeft = values[tile] as number;
  const topRight = values[tile + 1] as number;
  const lowLeft = values[tile + MAP_TILES] as number;
  const lowRight = values[tile + MAP_TILES + 1] as number;
  if (topLeft === topRight && lowLeft === lowRight && topLeft === lowLeft) return topLeft;
  const right = across / TILE - ((across / TILE) | 0);
  const low = down / TILE - ((down / TILE) | 0);
  return lerp(lerp(topLeft, topRight, right), lerp(lowLeft, lowRight, right), low);
}

/** Colours as the `0xrrggbb` numbers that pixels are written from. */
function packed<Name extends string>(colours: Record<Name, string>): Record<Name, number> {
  const entries = Object.entries<string>(colours);
  const numbers = entries.map(([name, colour]) => [name, parseInt(colour.slice(1), 16)]);
  return Object.fromEntries(numbers) as Record<Name, number>;
}

type Terrain = (x: number, y: number, wave: number) => number;

/** Returns the colour of the ground at any pixel of the map, in any frame of the water. */
export function createTerrain({ land: { terrain }, trail }: World, palette: Palette): Terrain {
  const { ground, water, path, foliage, treasure } = palette;
  const plank = shade(mix(path, treasure, 0.1), -0.05);
  // Even a little of a strong colour would change the hue of pale grass.
  const tinted = (tint: string, amount: number): string =>
    isPale(ground) ? deepen(ground, amount / 2) : mix(ground, tint, amount);
  const tones = packed({
    meadow: tinted(treasure, 0.13),
    grass: ground,
    lush: tinted(foliage, 0.3),
    verge: mix(ground, foliage, 0.65),
    worn: mix(ground, path, 0.55),
    earth: path,
    grit: deepen(path, 0.13),
    pebble: shade(path, 0.25),
    cobble: mix(shade(path, 0.55), '#c9c6c4', 0.4),
    paleCobble: shade(path, 0.7),
    mortar: mix(shade(path, 0.1), '#9a9490', 0.5),
    sand: shade(mix(path, treasure, 0.3), 0.5),
    bank: shade(path, -0.35),
    foam: shade(water, 0.85),
    shallow: shade(mix(water, ground, 0.15), 0.28),
    water,
    deep: deepen(water, 0.1),
    shaded: shade(water, -0.32),
    plank,
    wornPlank: shade(plank, -0.2),
    rail: shade(plank, 0.35),
    gap: shade(plank, -0.55),
  });
  const inks = packed(inksOf(palette));
  const layer = (value: (terrain: string, tile: number) => number): number[] =>
    [...terrain].map(value);
  const wet = layer((kind) => +isWet(kind));
  const paved = layer(
    (kind) => +(kind === TERRAIN.path || (isWet(kind) && kind !== TERRAIN.water)),
  );
  const lushness = layer((kind, tile) => {
    const patch = noise((tile % MAP_TILES) >> 1, (tile / MAP_TILES) >> 1);
    return kind === TERRAIN.tree ? 1 : patch * 0.6 + noise(tile, 0) * 0.4;
  });

  const plants = lushness.map((_, tile) => {
    // Squaring makes tufts common, and mushrooms and stones rare.
    const rows = PLANTS[Math.floor(noise(tile, 1) ** 2 * 4 * PLANTS.length)];
    const place = (salt: number): number => 1 + Math.floor(noise(tile, salt) * 8);
    return rows && { rows, x: place(3), y: place(2) };
  });

  function inkAt(rows: Picture, x: number, y: number): number | undefined {
    const letter = x >= 0 && y >= 0 && y < rows.length && rows[y]?.charAt(x);
    return letter ? inks[letter] : undefined;
  }

  function bridge(along: number, across: number, tile: number): number {
    if (across === 0 || across === TILE - 1) return tones.gap;
    if (across < 3 || across > TILE - 3) return along % 8 < 2 ? tones.gap : tones.rail;
    if (along % 4 === 3 || across === 3) return tones.bank;
    return trail[tile] ? tones.wornPlank : tones.plank;
  }

  function lake(x: number, y: number, tile: number, depth: number, wave: number): number {
    const depthAbove = blend(wet, x, y - 3);
    if (depthAbove < 0.5) return tones.bank;
    const tide = 0.035 * (wave === 3 ? 1 : wave);
    const shoreDepth = Math.min(depth, depthAbove);
    if (shoreDepth < 0.56 + tide) return tones.foam;
    const isUnderBridge =
      (y % TILE < 4 && terrain[tile - MAP_TILES] === TERRAIN.bridgeAcross) ||
      (x % TILE < 3 && terrain[tile - 1] === TERRAIN.bridgeDown);
    if (isUnderBridge) return tones.shaded;
    const lily = noise(tile, 5) < 0.06 && inkAt(LILY, (x % TILE) - 5, (y % TILE) - 6);
    if (lily) return lily;
    if (shoreDepth < 0.8 + tide) return tones.shallow;

    // Each ripple grows and shrinks in a cell of its own, and out of step with its neighbours.
    const row = y >> 3;
    const left = x + row * 5;
    const seed = noise(left >> 4, row);
    const stage = (wave + Math.floor(seed * 64)) % WATER_FRAMES;
    const offset = Math.abs((left % 16) - 7.5);
    if (seed < 0.6 && offset < stage + 0.1 && y % 8 === (offset < 1.6 ? 4 : 3)) {
      return stage === 3 ? tones.foam : tones.shallow;
    }
    return shoreDepth > 0.99 && blend(lushness, x, y) > 0.5 ? tones.deep : tones.water;
  }

  function road(x: number, y: number): number {
    const row = y >> 2;
    const left = x + row * 3;
    const stone = noise(Math.floor(left / 6), row);
    if (y % 4 === 3 ? left % 6 !== 2 || stone < 0.7 : left % 6 === 5) return tones.mortar;
    return stone < 0.3 ? tones.paleCobble : tones.cobble;
  }

  function field(x: number, y: number, tile: number): number {
    const plant = plants[tile];
    const ink = plant && inkAt(plant.rows, (x % TILE) - plant.x, (y % TILE) - plant.y);
    if (ink) return ink;
    const blade = noise(x, (y + (x & 1)) >> 1);
    const lush = blend(lushness, x, y) + (blade - 0.5) * 0.1;
    if (lush > 0.62) return blade > 0.97 ? tones.verge : tones.lush;
    if (lush > 0.36) return blade > 0.97 ? tones.lush : tones.grass;
    return blade > 0.97 ? tones.grass : tones.meadow;
  }

  return (x, y, wave) => {
    const tile = Math.floor(y / TILE) * MAP_TILES + Math.floor(x / TILE);
    if (terrain[tile] === TERRAIN.bridgeAcross) return bridge(x % TILE, y % TILE, tile);
    if (terrain[tile] === TERRAIN.bridgeDown) return bridge(y % TILE, x % TILE, tile);
    const depth = blend(wet, x, y);
    if (depth >= 0.5) return lake(x, y, tile, depth, wave);

    const trodden = blend(trail, x, y);
    const cobbled = blend(paved, x, y);
    if (depth + trodden + cobbled === 0) return field(x, y, tile);

    const ragged = (noise(x >> 1, y >> 1) - 0.5) * 0.14;
    const wear = trodden + ragged;
    const paving = cobbled + ragged;
    const speck = noise(x >> 1, y);
    if (paving > 0.52) {
      // The trail treads earth into the gaps between the cobbles.
      const stone = road(x, y);
      if (wear < 0.55) return stone;
      return stone === tones.mortar
        ? tones.grit
        : stone === tones.cobble
          ? tones.earth
          : tones.pebble;
    }
    if (wear > 0.55) return speck > 0.95 ? tones.pebble : speck < 0.08 ? tones.grit : tones.earth;
    if (depth + ragged / 2 > 0.27) return speck < 0.06 ? tones.pebble : tones.sand;
    if (wear > 0.43) return tones.worn;
    if (paving > 0.43 || depth + ragged / 2 > 0.2) return tones.verge;
    return field(x, y, tile);
  };
}
