import type { Pen } from '../../../runtime/drawing/canvas.js';
import { shade } from '../../../runtime/drawing/colour.js';
import { box, line, oval, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import type { Direction } from '../../../engine/math.js';
import { INK, WHITE, type Palette } from './palette.js';

export const STRIDE_FRAMES = 8;
/** A frame of the stride, or a way of standing. */
export type Stance = number | 'standing' | 'cheering' | 'dazed';

/** A little larger than life, to be found at a glance on a phone. */
const SIZE = 1.15;
const SKIN = '#f7c59b';
const HAIR = '#5a3420';

/** An outlined stroke, which keeps thin limbs legible on any street. */
function limb(pen: Pen, colour: string, width: number, path: string): void {
  line(pen, INK, width + 1.8, path);
  line(pen, colour, width, path);
}

function paintHead(
  pen: Pen,
  player: string,
  heading: Direction,
  swing: number,
  isDazed: boolean,
): void {
  const isSide = heading === 'left' || heading === 'right';
  if (isSide) limb(pen, player, 1.8, `M-13 ${swing - 6}L-7-3l-6 ${1 - swing}`);
  oval(pen, INK, 0, 0, 8.4);
  oval(pen, heading === 'up' ? HAIR : SKIN, 0, 0, 7.5);
  shape(pen, HAIR, isSide ? 'M-5 5.5C-13-6 2-13 7-4L-2-2z' : 'M-7.5-2C-7-12 7-12 7.5-2z');
  limb(pen, player, 3, 'M-6.5-2.5Q0-4.5 6.5-2.5');
  line(pen, WHITE, 0.9, 'M-6-2.6Q0-4.5 6-2.6');
  if (heading === 'up') return limb(pen, player, 1.8, `M${swing - 3} 4 0-2.5 ${swing + 3} 4`);
  for (const x of isSide ? [4] : [-3, 3]) {
    if (isDazed) line(pen, INK, 1, `M${x - 1} 1l2 2m0-2l-2 2`);
    else oval(pen, INK, x, 1.6, 1.1, 1.5);
  }
  oval(pen, shade(player, -0.4), isSide ? 3.5 : 0, 5, 1.6, 1.1);
}

/** Drawn upright, with the origin at the hips. */
export function paintRunner(
  pen: Pen,
  { player }: Palette,
  heading: Direction,
  stance: Stance,
): void {
  const angle = typeof stance === 'number' ? (stance / STRIDE_FRAMES) * TURN : null;
  const swing = angle === null ? 0 : Math.sin(angle);
  const lift = angle === null ? 0 : Math.cos(angle);
  const isSide = heading === 'left' || heading === 'right';

  function leg(side: number): void {
    const [reach, raised] = [swing * side, Math.max(0, lift * side) * 4];
    const hip = isSide ? 0 : side * 2.6;
    const foot = isSide
      ? `${reach * 9 - 1 - raised} ${10 - raised - Math.abs(reach) * 2}`
      : `${hip} ${9 + reach * 3}`;
    limb(pen, SKIN, 3, `M${hip} 1 ${isSide ? reach * 4 + raised + 1 : hip} 5 ${foot}`);
    limb(pen, WHITE, 3.6, `M${foot}h${isSide ? 2.5 : side * 0.6}`);
  }

  function arm(side: number): void {
    const reach = -swing * side;
    const sideOn = `M-1-6l${reach * 7 - 2} 3.5 4 ${-reach * 3.5}`;
    const faceOn = `M${side * 4.5}-6l${side * 3.5} ${3 + reach} ${-side} ${1 + reach * 3.5}`;
    const aloft = `M${side * 4.5}-6l${side * 6}-4 ${side * 2}-7`;
    limb(
      pen,
      SKIN,
      2.6,
      stance === 'cheering' || stance === 'dazed' ? aloft : isSide ? sideOn : faceOn,
    );
  }

  function figure(): void {
    const width = isSide ? 10 : 11;
    arm(-1);
    leg(-1);
    leg(1);
    box(pen, INK, -width / 2 - 1, -9, width + 2, 13, 4);
    box(pen, player, -width / 2, -8, width, 9, [3, 3, 0, 0]);
    box(pen, shade(player, -0.45), -width / 2, 0, width, 3.2, [0, 0, 3, 3]);
    if (!isSide) box(pen, WHITE, -2, -4.5, 4, 3, 0.6);
    arm(1);
    placed(pen, isSide ? 1 : 0, -14, () =>
      paintHead(pen, player, heading, swing * 1.5, stance === 'dazed'),
    );
  }

  const facing = heading === 'left' ? -1 : 1;
  const lean = isSide && angle !== null ? facing * 0.14 : swing * 0.05;
  placed(pen, 0, -Math.abs(swing) * 1.5, figure, lean, facing * SIZE, SIZE);
}
