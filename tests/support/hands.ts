// Hands that never rest, at the real controls of a mounted game, to weigh what they record.
import { act } from '@testing-library/react';
import { vi } from 'vitest';
import { DIRECTIONS } from '../../src/engine/math.js';
import { Random } from '../../src/engine/random.js';
import { createRuntime } from '../../src/runtime/runtime.js';
import { memoryStorage } from './memoryStorage.js';
import { loadGame } from './record.js';

/** Presses a key so many times a second, at random, and holds each until the same hand's next. */
const keys = (perSecond, controls) => {
  return ({ commands, random }) => {
    if (!random.chance(perSecond / 60)) return;
    const control = random.pick(controls);
    const source = DIRECTIONS.includes(control) ? 'walking hand' : 'other hand';
    commands.release(source);
    commands.press(control, source);
  };
};

/** Leaps about the field four times a step, as a 240 Hz device could, and presses twice a second. */
const pointers = (pointerType, count) => {
  return ({ stage, random, step, size }) => {
    for (let pointerId = 0; pointerId < count; pointerId++) {
      const phases = [...(step % 30 ? [] : ['up', 'down']), 'move', 'move', 'move', 'move'];
      for (const phase of phases) {
        const [clientX, clientY] = [size.width, size.height].map((side) => random.between(0, side));
        const fields = { pointerId, pointerType, clientX, clientY };
        stage.dispatchEvent(new PointerEvent(`pointer${phase}`, fields));
      }
    }
  };
};

/** Both whirl round three times a second, and tremble. */
function sticks({ pad, random, poll, step }) {
  const angle = (step / 20) * 2 * Math.PI;
  const circle = [Math.cos(angle), Math.sin(angle)];
  pad.axes = [...circle, ...circle].map((axis) => axis * random.between(0.7, 1));
  poll();
}

const STURDY = {
  '2048': { size: 8 },
  frogger: { lives: 99 },
  'scorpion-roundup': { maxEscapes: 99 },
};

export const HANDS = [
  ['2048', 'eight keys a second', 1000, keys(8, DIRECTIONS)],
  ['frogger', 'eight keys a second', 1000, keys(8, DIRECTIONS)],
  ['scorpion-roundup', 'four keys a second', 1000, keys(4, [...DIRECTIONS, 'swing'])],
  ['coding-wizard', 'four keys a second', 1000, keys(4, [...DIRECTIONS, 'fire'])],
  ['scorpion-roundup', 'a mouse', 8000, pointers('mouse', 1)],
  ['scorpion-roundup', 'a stick', 8000, sticks],
  ['coding-wizard', 'a mouse', 8000, pointers('mouse', 1)],
  ['coding-wizard', 'two fingers', 8000, pointers('touch', 2)],
  ['coding-wizard', 'two sticks', 8000, sticks],
].map(([id, name, limit, play]) => ({ id, name, limit, play }));

/** No number of lives lasts such a hand a minute in Coding Wizard, so there nothing bites. */
function shielded(rules) {
  function create(options, random) {
    const world = rules.create(options, random);
    world.timers.invulnerable = 1e6;
    return world;
  }
  return rules.id === 'coding-wizard' ? { ...rules, version: 99, create } : rules;
}

/** Returns what `onGameOver` gets, and the rules that were played. */
export async function aMinuteOf({ id, play }) {
  const plain = await loadGame(id);
  const game = { ...plain, rules: shielded(plain.rules) };
  const frames = new Set<FrameRequestCallback>();
  const pad = { connected: true, index: 0, mapping: 'standard', buttons: [], axes: [0, 0, 0, 0] };
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.add(callback));
  vi.stubGlobal('navigator', { getGamepads: () => (play === sticks ? [pad] : []) });
  const poll = () => [...frames].forEach((callback) => frames.delete(callback) && callback(0));

  const onGameOver = vi.fn();
  const props = {
    ...STURDY[id],
    seed: 'ten letter',
    roundSeconds: 60,
    storage: memoryStorage(),
    onGameOver,
  };
  const { commands } = createRuntime(game, props);
  const stage = document.body.appendChild(document.createElement('button'));
  const detach = commands.attach(stage, { primary: () => null, stops: () => [] });
  commands.attachPointers(stage, ({ clientX: x, clientY: y }) => ({ x, y }));
  commands.start();
  await act(() => vi.dynamicImportSettled());

  const random = new Random('hand');
  for (let step = 0; onGameOver.mock.calls.length === 0; step++) {
    play({ commands, stage, pad, poll, random, step, size: game.size });
    commands.step();
  }
  detach();
  stage.remove();
  return { result: onGameOver.mock.lastCall[0], rules: game.rules };
}
