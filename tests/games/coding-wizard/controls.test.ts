import { expect, test } from 'vitest';
import { input } from '../../../src/games/coding-wizard/controls.js';

function connect() {
  const sent = [];
  const controller = input((action) => sent.push(action), undefined, undefined);
  const point = (id, phase, x, y, isTouch = true) =>
    controller.pointer({ id, phase, x, y, isTouch, unitsPerPixel: 1 });
  return { sent, controller, point };
}

const aimAt = (x, y) => ({ type: 'aimAt', x, y });
const STILL = { x: 0, y: 0 };
const CEASE = { type: 'stopAiming' };

test('a mouse aims only while its button is down', () => {
  const { sent, point } = connect();
  for (const [phase, x] of [
    ['move', 1],
    ['down', 2],
    ['move', 3],
    ['up', 3],
    ['move', 4],
  ]) {
    point(1, phase, x, 0, false);
  }
  expect(sent).toEqual([aimAt(2, 0), aimAt(3, 0), CEASE]);
});

test('a tap casts, even if it trembles, but a cancelled touch does not', () => {
  const { sent, point } = connect();
  point(1, 'down', 50, 50);
  point(1, 'move', 53, 50);
  point(1, 'up', 53, 50);
  point(2, 'down', 50, 50);
  point(2, 'leave', 50, 50);
  expect(sent).toEqual([aimAt(53, 50), CEASE]);
});

test('a drag is a stick that floats after the finger, while a second finger casts', () => {
  const { sent, point } = connect();
  point(1, 'down', 50, 50);
  point(1, 'move', 65, 50);
  point(2, 'down', 200, 20);
  point(1, 'move', 150, 50);
  point(1, 'up', 150, 50);
  point(2, 'up', 200, 20);
  expect(sent).toEqual([
    { type: 'drag', x: 8, y: 0, fromX: 50, fromY: 50 },
    aimAt(200, 20),
    { type: 'drag', x: 16, y: 0, fromX: 120, fromY: 50 },
    { type: 'steer', x: 0, y: 0 },
    CEASE,
  ]);
});

test('letting go of one way to aim falls back to another that is still held', () => {
  const { sent, controller } = connect();
  controller.press('fire');
  controller.onHold(['fire'], [STILL, { x: 0, y: 1 }]);
  controller.onHold(['fire'], [STILL, STILL]);
  controller.release('fire');
  expect(sent).toEqual([
    { type: 'aimNearest' },
    { type: 'aimToward', x: 0, y: 16 },
    { type: 'aimNearest' },
    CEASE,
  ]);
});

test('while a direction is held, a finger casts and never walks', () => {
  const { sent, controller, point } = connect();
  controller.onHold(['right']);
  point(1, 'down', 50, 50);
  point(1, 'move', 10, 50);
  point(1, 'up', 10, 50);
  expect(sent).toEqual([{ type: 'steer', x: 16, y: 0 }, aimAt(50, 50), aimAt(10, 50), CEASE]);
});

test('of a direction and a dragging finger, the one that stays down walks', () => {
  const { sent, controller, point } = connect();
  point(1, 'down', 50, 50);
  point(1, 'move', 35, 50);
  controller.onHold(['right']);
  controller.onHold([]);
  controller.onHold(['right']);
  point(1, 'up', 35, 50);
  expect(sent.map(({ x }) => x)).toEqual([-8, 16, -8, 16, 16]);
});
