import { mix, shade } from '../../../runtime/drawing/colour.js';
import type { Types } from '../types.js';

export type Palette = Record<Types['colour'], string>;

export const palette: Palette = {
  player: '#5a5fe6',
  hazard: '#e8413f',
  ground: '#72bd4f',
  water: '#3b9be0',
  path: '#c99556',
  foliage: '#2f8f52',
  magic: '#c05cf0',
  treasure: '#ffcf3f',
};

export const INK = '#1d1633';
export const WHITE = '#fffdf5';
export const SHADOW = '#14123c48';

/**
 * What each character of a picture stands for. A lower-case letter is a material, which is lit
 * from the top left; a capital is the same colour, flat.
 */
export function inksOf(colours: Palette): Record<string, string> {
  const { player, hazard, ground, water, path, foliage, magic, treasure } = colours;
  const materials = {
    b: water,
    c: shade(water, 0.6), // ice
    d: mix(INK, player, 0.25), // chitin
    e: shade(foliage, -0.3), // leaves in shade
    f: foliage,
    g: treasure,
    h: mix(foliage, ground, 0.75), // leaves in sun
    k: INK,
    l: shade(mix(ground, treasure, 0.72), 0.15), // lime
    m: magic,
    n: shade(mix(hazard, magic, 0.3), 0.55), // pink
    o: mix(hazard, treasure, 0.5), // orange
    p: player,
    q: shade(player, -0.18), // robe
    r: hazard,
    s: '#ffc9a0', // skin
    t: shade(mix(path, hazard, 0.15), -0.35), // timber
    u: shade(ground, -0.2), // grass in shade
    v: shade(ground, 0.25), // grass in sun
    w: '#f4f1ee',
    y: shade(path, 0.6), // parchment
    z: mix(shade(path, 0.3), '#8f98b0', 0.7), // stone
  };
  return Object.fromEntries(
    Object.entries(materials).flatMap(([letter, colour]) => [
      [letter, colour],
      [letter.toUpperCase(), colour],
    ]),
  );
}

export const SPELL_HUES = 6;

/** One of the colours that a spell cycles through. */
export function spellColour(
  { treasure, hazard, magic, water, ground }: Palette,
  hue: number,
): string {
  const cycle = [
    treasure,
    mix(hazard, treasure, 0.4),
    hazard,
    magic,
    water,
    mix(ground, water, 0.4),
  ];
  return shade(cycle[hue % SPELL_HUES] ?? magic, 0.1);
}
