import { expect, test } from 'vitest';
import type { Pointer } from '../../../src/runtime/input/controls.js';
import { input } from '../../../src/games/scorpion-roundup/controls.js';
import type { HuntAction, Scorpion } from '../../../src/games/scorpion-roundup/types.js';
import { stage } from './support.js';

function connect(scorpions: Partial<Scorpion>[] = [{}]) {
  const sent: HuntAction[] = [];
  const send = (action: HuntAction) => sent.push(action);
  const controller = input(send, stage(scorpions).state, () => {});
  const point = (phase: Pointer['phase'], x: number, y: number, more = {}) =>
    controller.pointer!({ id: 1, phase, x, y, isTouch: false, unitsPerPixel: 1, ...more });
  return { sent, controller, point };
}

const swingAt = (x: number, y: number) => [{ type: 'point', x, y }, { type: 'swing' }];

// The scorpion's outline ends at y = 189.
test.each([
  [1, 211, 170],
  [1, 212, 212],
  [1.5, 222, 170],
  [1.5, 223, 223],
])('at %f units a pixel, a touch at y = %i swings at y = %i', (unitsPerPixel, y, swungAt) => {
  const { sent, point } = connect();
  point('down', 240, y, { isTouch: true, unitsPerPixel });
  expect(sent).toEqual(swingAt(240, swungAt));
});

test('a touch snaps to the nearest scorpion, and the net stays there', () => {
  const { sent, point } = connect([{ y: 126 }, { y: 170 }, { y: 214 }]);
  for (const phase of ['down', 'move', 'up', 'leave'] as const) {
    point(phase, 250, 185, { isTouch: true });
  }
  expect(sent).toEqual(swingAt(240, 170));
});

test('a mouse does not snap', () => {
  const { sent, point } = connect();
  point('down', 240, 200);
  expect(sent).toEqual(swingAt(240, 200));
});

test.each([
  ['leave', 100],
  ['move', -5],
  ['down', 481],
] as const)('a mouse outside (%s at x = %i) hides the net, and cannot swing it', (phase, x) => {
  const { sent, point } = connect();
  point('move', 100, 100);
  point(phase, x, 100);
  expect(sent.slice(1)).toEqual([{ type: 'withdraw' }]);
});

test('a mouse that leaves does not hide a net that is being steered', () => {
  const { sent, controller, point } = connect();
  point('move', 100, 100);
  controller.onHold!(['right'], undefined);
  point('leave', 100, 100);
  expect(sent.at(-1)).toEqual({ type: 'steer', x: 16, y: 0 });
});
