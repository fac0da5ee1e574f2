import type { Pen } from '../../../runtime/drawing/canvas.js';
import { shade } from '../../../runtime/drawing/colour.js';
import { downward, line, oval, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import { STAR } from './desert.js';

const LEG_PAIRS = 4;
const TAIL_SEGMENTS = 5;
const PLATES = 4;
const OUTLINE = 0.9;
const STING = 'M1-3Q9-3 10 5 6 1 1 2.5z';
const HAND = 'M-4 0C-4-6 5-7 10-1Q5-3 3 0T-4 0';
const THUMB = 'M-4 0C-3 5 5 5 9 1.5Q5 2 2-1z';
const CROWN = 'M-4.5 0l-1.5-7 3.5 3 2.5-5 2.5 5 3.5-3-1.5 7z';

/** Paints a scorpion about the origin, facing right. `phase` runs from 0 to 1 over one stride. */
export function paintScorpion(pen: Pen, colour: string, phase: number, isGolden: boolean): void {
  const dark = shade(colour, -0.78);
  const far = shade(colour, -0.3);
  const shine = shade(colour, 0.7);
  const cycle = phase * TURN;

  function limb(ink: string, width: number, path: string): void {
    line(pen, dark, width + OUTLINE * 2, path);
    line(pen, ink, width, path);
  }

  function plate(ink: string, path: string): void {
    line(pen, dark, OUTLINE * 2, path);
    shape(pen, downward(pen, -7, 5, [shade(ink, 0.45), ink, shade(ink, -0.2)]), path);
  }

  function bead(x: number, y: number, width: number, height = width): void {
    oval(pen, dark, x, y, width + OUTLINE, height + OUTLINE);
    const shell = [shade(colour, 0.35), colour, shade(colour, -0.35)];
    oval(pen, downward(pen, y - height, y + height, shell), x, y, width, height);
    oval(pen, shine, x - width * 0.3, y - height * 0.5, width * 0.35, height * 0.2, -0.5);
  }

  /** Neighbouring legs, and the two of a pair, are half a stride apart. */
  function legs(isNear: boolean): void {
    for (let pair = 0; pair < LEG_PAIRS; pair++) {
      const swing = cycle + (pair + Number(isNear)) * Math.PI;
      const splay = pair - 2;
      const hip = pair * 4 - (isNear ? 7.5 : 5.5);
      const reach = Math.cos(swing) * 1.8;
      const lift = Math.max(0, -Math.sin(swing)) * 2.2;
      const knee = `${hip + splay * 3 - 1.5 + reach / 2} ${(isNear ? 10.5 : 8) - lift}`;
      const foot = `${hip + splay * 4.2 - 0.5 + reach} ${(isNear ? 17 : 14) - lift}`;
      limb(isNear ? colour : far, 1.5, `M${hip} 6L${knee} ${foot}`);
    }
  }

  function pincer(ink: string, x: number, y: number, angle: number, gape: number): void {
    limb(ink, 2.4, `M9 5L${x - 6} ${y + 1.5} ${x - 2} ${y}`);
    placed(pen, x, y, () => plate(ink, THUMB), angle + gape);
    placed(pen, x, y, () => plate(ink, HAND), angle - gape / 2);
  }

  /** Each segment turns a little further than the last, so the whole tail curls and sways. */
  function tail(): void {
    const curl = 0.56 + Math.sin(cycle) * 0.035;
    let [x, y, angle] = [-12, 3, Math.PI * 1.08];
    for (let segment = 0; segment < TAIL_SEGMENTS; segment++) {
      x += Math.cos(angle) * 5.7;
      y += Math.sin(angle) * 5.7;
      angle += curl;
      bead(x, y, 4.1 - segment * 0.25);
    }
    function tip(): void {
      if (isGolden) return placed(pen, 7, 0, () => plate(shine, STAR), 0, 1.35);
      placed(pen, 6, 0, () => plate(shine, STING));
      bead(5.5, 0, 4.2, 3.5);
    }
    placed(pen, x, y, tip, angle - 0.15);
  }

  function eye(x: number, y: number): void {
    oval(pen, dark, x, y, 3.4, 3.8);
    oval(pen, '#ffffff', x, y, 2.6, 3);
    oval(pen, dark, x + 0.8, y + 0.2, 1.5, 1.9);
    oval(pen, '#ffffff', x + 0.3, y - 0.6, 0.55);
  }

  function body(): void {
    pincer(shade(colour, -0.18), 20, -2, -0.45, 0.2 + Math.cos(cycle) * 0.2);
    pincer(colour, 20, 9.5, -0.1, 0.2 - Math.cos(cycle) * 0.2);
    tail();
    for (let index = 0; index < PLATES; index++) {
      bead(index * 4.2 - 10.5, 3 - index * 0.2, 4.4, 4.8 + Math.min(index, 2) * 0.8);
    }
    bead(8, 2, 6.8, 6.2);
    if (isGolden) placed(pen, 7, -5.5, () => plate(colour, CROWN), -0.2, 1.1);
    eye(12, -2.4);
    eye(7, -1.8);
    line(pen, dark, 0.8, 'M8.5 4q2.5 1.8 4.5-.6');
  }

  legs(false);
  legs(true);
  placed(pen, 0, Math.sin(cycle * 2) * 0.5, body);
}
