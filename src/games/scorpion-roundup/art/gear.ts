import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, isPale, shade } from '../../../runtime/drawing/colour.js';
import { box, downward, glow, line, oval, placed, shape } from '../../../runtime/drawing/shapes.js';
import type { Palette } from './palette.js';

/** The handle points down and to the right, towards the player's hand. */
export const HANDLE = { angle: 0.85, length: 52 };
export const JAR = { width: 28, height: 30, columns: 3, capacity: 14 };
export const JAR_BASE = { x: 34, y: 314 };
const MESH_STRANDS = 7;

function circle(radius: number): string {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

/** The bag hangs below the hoop, and its strands gather at a knot. */
function paintBag(pen: Pen, ink: string, radius: number): void {
  const knot = { x: -radius * 0.75, y: radius * 2 };
  const toKnot = (bulge: number): string => `${bulge} ${radius * 1.5} ${knot.x} ${knot.y}`;
  const bag = `M${knot.x} ${knot.y}Q${-radius * 1.2} ${radius * 1.5} ${-radius} 0A1 1 0 0 1 ${radius} 0Q${toKnot(radius * 0.8)}`;
  shape(pen, fade(ink, 0.16), bag);
  line(pen, fade(ink, 0.8), 0.9, bag);
  pen.save();
  pen.clip(new Path2D(bag));
  for (let strand = 0; strand < MESH_STRANDS; strand++) {
    const across = ((2 * (strand + 0.5)) / MESH_STRANDS - 1) * radius;
    const down = across * 1.4 - radius * 0.1;
    line(pen, fade(ink, 0.55), 0.5, `M${across * 1.1} ${-radius}Q${toKnot(across)}`);
    line(
      pen,
      fade(ink, 0.55),
      0.5,
      `M${-radius * 1.2} ${down}q${radius} ${radius} ${radius * 2.2} ${radius * 0.5}`,
    );
  }
  pen.restore();
  oval(pen, ink, knot.x, knot.y, 1.8);
}

/** Paints the net with its hoop about the origin, and the black light strapped to its handle. */
export function paintNet(pen: Pen, { player: net, light, ground }: Palette, radius: number): void {
  const dark = shade(net, -0.8);
  const hoop = circle(radius);
  const shaft = `M${radius} 0h${HANDLE.length}`;
  const grip = radius + HANDLE.length - 15;

  function paintShadow(): void {
    line(pen, fade(shade(light, -1), 0.3), 4, hoop + shaft);
  }

  function paintHandle(): void {
    line(pen, dark, 6, shaft);
    line(pen, shade(net, -0.2), 4, shaft);
    box(pen, dark, grip - 1, -4, 20, 8, 4);
    box(pen, downward(pen, -3, 3, [shade(light, -0.5), light]), grip, -3, 18, 6, 3);
    line(pen, fade(dark, 0.5), 0.8, `M${grip + 4}-3l2 6m2-6l2 6m2-6l2 6`);
    box(pen, dark, radius + 6, -5, 17, 10, 3);
    box(pen, shade(light, -0.55), radius + 10, -4, 12, 8, 2);
    glow(pen, [fade(light, 0.9), fade(light, 0)], radius + 8, 0, 11);
    box(pen, shade(light, 0.7), radius + 6.5, -4, 4, 8, 2);
  }

  placed(pen, 3, 5, paintShadow, HANDLE.angle);
  paintBag(pen, isPale(ground) ? dark : shade(net, 0.75), radius);
  placed(pen, 0, 0, paintHandle, HANDLE.angle);
  line(pen, dark, 4.2, hoop);
  line(pen, downward(pen, -radius, radius, [shade(net, 0.6), net, shade(net, -0.25)]), 2.6, hoop);
}

/** Paints the jar with `count` scorpions in it, and the middle of its base at the origin. */
export function paintJar(pen: Pen, palette: Palette, count: number, paintOne = paintCaptive): void {
  const { player: net, moon, ground } = palette;
  const glint = isPale(ground) ? shade(ground, -0.8) : moon;
  const { width, height, columns } = JAR;
  const glass = `M-9-${height}v2q-5 1-5 7v16q0 5 5 5h18q5 0 5-5v-16q0-6-5-7v-2`;
  box(pen, fade(glint, 0.1), -width / 2, 2 - height, width, height - 2, 6);
  for (let index = 0; index < count; index++) {
    const x = (((index % columns) - 1) * width) / (columns + 0.6);
    const y = -5 - Math.floor(index / columns) * 4.8;
    placed(pen, x, y, () => paintOne(pen, palette), Math.sin(index * 5) * 0.6);
  }
  line(pen, fade(glint, 0.65), 1.2, glass);
  line(pen, fade(glint, 0.6), 1.6, 'M-10-20v8m0 4v.5');
  const lid = downward(pen, -height - 5, -height, [net, shade(net, -0.4)]);
  box(pen, lid, -11, -height - 5, 22, 5.5, 2);
}

/** Paints one of the jar's curled-up scorpions about the origin. */
function paintCaptive(pen: Pen, { hazard: scorpion }: Palette): void {
  glow(pen, [fade(scorpion, 0.45), fade(scorpion, 0)], 0, 0, 10);
  line(pen, scorpion, 1.1, 'M-1.5 1c-3-1-2-5 1-3.8M1.5 .5l1.8-1.4M-1 2v1M1 2v1');
  oval(pen, shade(scorpion, 0.4), 0, 1, 2.4, 1.4);
}
