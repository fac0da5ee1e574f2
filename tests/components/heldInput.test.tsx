import { act, fireEvent, render, screen } from '@testing-library/react';
import { Activity, createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { CodingWizard, createGame } from '../../src/index.js';
import { components } from '../support/components.js';
import { sessions } from '../support/drive.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { tally } from '../support/tally.js';

const RIGHT = { type: 'steer', x: 16, y: 0 };
const STILL = { type: 'steer', x: 0, y: 0 };
const CAST = { type: 'aimNearest' };

function mount(Game, props = {}) {
  const [ref, frames] = [createRef(), takeOverFrames()];
  const element = (mode) => (
    <Activity mode={mode}>
      <Game ref={ref} muted seed={1} {...props} />
    </Activity>
  );
  const view = render(element('visible'));
  const [root, session] = [screen.getByRole('application'), sessions.at(-1)];
  const send = vi.spyOn(session, 'send');
  const eventOf = (key) => ({ key, code: key === ' ' ? 'Space' : key[1] ? key : '' });
  return {
    ...{ root, session, frames },
    show: (mode) => view.rerender(element(mode)),
    command: (...names) => names.forEach((name) => act(() => ref.current[name]())),
    down: (key, repeat = false) => fireEvent.keyDown(root, { ...eventOf(key), repeat }),
    up: (key) => fireEvent.keyUp(root, eventOf(key)),
    /** The actions since it was last asked. */
    sent: () => send.mock.calls.splice(0).map(([action]) => action),
  };
}

describe('in Coding Wizard', () => {
  test('keys that are held through a pause walk and cast again, but repeat no special', () => {
    const { command, down, up, sent } = mount(CodingWizard);
    command('start');
    for (const key of ['ArrowRight', 'f', ' ', 'b']) down(key);
    command('pause');
    sent();
    command('resume');
    expect(sent()).toEqual([RIGHT, CAST]);
    for (const key of ['ArrowRight', 'f']) up(key);
    expect(sent()).toEqual([STILL, { type: 'stopAiming' }]);
  });

  test('a key that comes up in a pause is let go, and one that goes down is held', () => {
    const { command, down, up, sent } = mount(CodingWizard);
    command('start');
    down('ArrowUp');
    command('pause');
    up('ArrowUp');
    down('ArrowRight');
    sent();
    command('resume');
    expect(sent()).toEqual([RIGHT]);
  });

  test('a key that is held through a restart walks in the new run', () => {
    const { command, down, sent } = mount(CodingWizard);
    command('start');
    down('ArrowRight');
    sent();
    command('restart');
    expect(sent()).toEqual([RIGHT]);
  });

  test('a key whose release may have been missed counts only once it repeats', () => {
    const { command, down, sent, root, show } = mount(CodingWizard);
    command('start');
    for (const leave of [() => act(() => root.blur()), () => ['hidden', 'visible'].forEach(show)]) {
      down('ArrowRight');
      leave();
      command('pause');
      sent();
      command('resume');
      expect(sent()).toEqual([]);
      down('ArrowRight', true);
      expect(sent()).toEqual([RIGHT]);
    }
  });

  test('B takes a new map on the title screen and stops the demo, unless the game is held', () => {
    const { down, session, root } = mount(CodingWizard, { demo: true, seed: undefined });
    const terrainNow = () => session.attempt.run.state.land.terrain;
    const before = terrainNow();
    down('b');
    expect(terrainNow()).not.toEqual(before);
    expect(root.dataset.state).toBe('ready');
    expect(screen.getByRole('button', { name: 'Watch demo' })).toBeInTheDocument();

    act(() => session.configure({ paused: true }));
    const held = terrainNow();
    down('b');
    expect(terrainNow()).toEqual(held);
  });

  test('a gamepad’s buttons are held through a pause, but the A that resumes casts nothing', async () => {
    const [A, Y, RT, START, DPAD_RIGHT] = [0, 3, 7, 9, 15];
    let pressed = [];
    let connected = true;
    const buttons = () =>
      Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
    vi.stubGlobal('navigator', {
      getGamepads: () => [{ connected, mapping: 'standard', axes: [], buttons: buttons() }],
    });
    const { command, frames, sent, root } = mount(CodingWizard, {
      autoFocus: true,
      seed: undefined,
    });
    await act(() => vi.dynamicImportSettled());
    function hold(...wanted) {
      sent();
      pressed = wanted;
      frames.run(2);
      return sent();
    }
    hold();
    expect(hold(Y)).toEqual([{ type: 'newMap' }]);
    command('start');
    expect(hold(RT, DPAD_RIGHT)).toEqual([CAST, RIGHT]);
    hold(RT, DPAD_RIGHT, START);
    hold(RT, DPAD_RIGHT);
    expect(hold(RT, DPAD_RIGHT, START)).toEqual([CAST, RIGHT]);

    command('pause');
    hold();
    expect([hold(A), root.dataset.state]).toEqual([[], 'playing']);

    hold(RT);
    connected = false;
    fireEvent(window, new Event('gamepaddisconnected'));
    sent();
    command('resume');
    expect(sent()).toEqual([]);
  });
});

test.each(GAMES)('in $name, what is held makes no move when play goes on', ({ name, realTime }) => {
  const { command, down, sent } = mount(components[name]);
  command('start');
  for (const key of ['ArrowLeft', ' ', 'u']) down(key);
  command('pause');
  down('ArrowDown');
  sent();
  command('resume');
  if (realTime) down('ArrowDown', true);
  const isSteered = /Wizard|Scorpion/.test(name);
  expect(sent().filter(({ type }) => !isSteered || type !== 'steer')).toEqual([]);
});

test.each([
  ['is pressed again, if the game listens for its release', true, true, '+-+-'],
  ['is not, if the game only counts presses', true, false, '+'],
  ['is not, if the game is turn-based', false, true, '+-'],
])('a control that is held through a pause %s', (_name, isRealTime, hasRelease, expected) => {
  let heard = '';
  const definition = tally({
    rules: isRealTime ? { tick() {} } : {},
    controls: { fire: { keys: ['f'] } },
    input: () => ({
      press: () => (heard += '+'),
      ...(hasRelease && { release: () => (heard += '-') }),
    }),
  });
  const { command, down, up } = mount(createGame(definition));
  command('start');
  down('f');
  command('pause', 'resume');
  up('f');
  expect(heard).toBe(expected);
});
