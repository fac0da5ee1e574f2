import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Arcade, CodingWizard, Frogger, Game2048, Jogger } from '../../src/index.js';
import { components } from '../support/components.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { memoryStorage } from '../support/memoryStorage.js';
import { loaded, mountGame } from '../support/mount.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));

describe.each(GAMES)('$name', ({ name }) => {
  const mount = (props) => mountGame(components[name], props);

  test('with no title, a game key starts the run and counts as a move', async () => {
    const { root, session, calls } = mount({ features: { titleScreen: 'false' }, autoFocus: true });
    const send = vi.spyOn(session, 'send');
    expect([button('Play'), root.dataset.state]).toEqual([null, 'ready']);
    await user.keyboard('x');
    expect(root.dataset.state).toBe('ready');
    await user.keyboard('{ArrowUp}');
    expect([root.dataset.state, calls('onStart').length]).toEqual(['playing', 1]);
    expect(send).toHaveBeenCalled();
  });

  test('with no title, Enter starts it, and `paused` holds it', async () => {
    const { root, update, press } = mount({
      features: { titleScreen: false },
      autoFocus: true,
      paused: true,
    });
    await user.keyboard('{Enter}{ArrowUp}');
    press('up');
    expect(root.dataset.state).toBe('ready');
    update({ paused: false });
    await user.keyboard('{Enter}');
    expect(root.dataset.state).toBe('playing');
  });

  test('restart: false takes its buttons, its key and its help, but not Play again', async () => {
    const { command, root, finish } = mount({ features: { restart: false } });
    command('start');
    await user.keyboard('n');
    expect([root.dataset.state, button('New game')]).toEqual(['playing', null]);
    command('pause');
    expect(button('Restart')).toBeNull();
    expect(root).not.toHaveTextContent('New game');
    command('resume');
    await finish();
    expect(button('Play again')).toBeVisible();
  });
});

test('speed: false takes the setting away, with a slow speed chosen elsewhere', () => {
  const frames = takeOverFrames();
  const storage = memoryStorage({ 'coinop:settings': { version: 1, speed: 0.5 } });
  const { command, calls, ref } = mountGame(Frogger, { storage, features: { speed: false } });
  command('start');
  frames.run(61);
  expect(ref.current.getStatus().elapsedMs).toBe(1000);
  command('pause');
  expect(button('50%')).toBeNull();
  command('finish');
  expect(calls('onGameOver')[0].assisted).toBe(false);
});

describe('2048', () => {
  const moves = (game) => game.ref.current.getStatus().stats;

  test('hint: false takes its button and its key, but the ref can still press it', async () => {
    const game = mountGame(Game2048, { features: { hint: false } });
    game.command('start');
    await user.keyboard('h');
    await loaded();
    expect([button('Hint'), moves(game).hints]).toEqual([null, 0]);
    game.press('hint');
    await loaded();
    expect(moves(game).hints).toBe(1);
  });

  test.each([
    ['easy', 'undo=false'],
    ['normal', 'undo=false'],
    ['hard', ''],
  ])(
    'undo={false} at %s leaves no way back, and has the variant %j',
    async (difficulty, variant) => {
      const game = mountGame(Game2048, { undo: 'false', difficulty });
      game.command('start');
      for (const way of ['left', 'down', 'right']) game.press(way);
      await user.keyboard('u{Backspace}');
      game.press('undo');
      expect([button('Undo'), moves(game).undos]).toEqual([null, 0]);
      game.command('finish');
      expect(game.calls('onGameOver')[0].variant).toBe(variant);
    },
  );
});

describe('press', () => {
  test('taps a control without taking the focus, and does nothing behind a title', () => {
    const frames = takeOverFrames();
    const { press, command, root, ref } = mountGame(Frogger);
    press('up');
    expect(root.dataset.state).toBe('ready');
    command('start');
    press('up');
    act(() => root.blur());
    frames.run(30);
    expect([ref.current.getStatus().stats.hops, root.dataset.state]).toEqual([1, 'playing']);
    expect(root).not.toHaveFocus();
  });

  test('holds until it is let go, and a tap is a short step', () => {
    const frames = takeOverFrames();
    const { press, command, session } = mountGame(CodingWizard, { seed: 1 });
    command('start');
    const walked = (work) => {
      const { x } = session.attempt.run.state.wizard;
      work();
      frames.run(30);
      return Math.round(session.attempt.run.state.wizard.x - x);
    };
    const tapped = walked(() => press('right'));
    expect(tapped).toBeGreaterThan(4);
    expect(walked(() => {})).toBe(0);
    expect(walked(() => press('left', true))).toBeLessThan(-3 * tapped);
    press('left', false);
    frames.run(1);
    expect(walked(() => {})).toBe(0);
  });

  test('resumes a game that the focus leaving paused, but no other, and a release resumes none', () => {
    const { press, command, root } = mountGame(Jogger);
    command('start');
    act(() => root.blur());
    press('left', false);
    expect(root.dataset.state).toBe('paused');
    press('left');
    expect(root.dataset.state).toBe('playing');
    press('pause');
    press('left');
    expect(root.dataset.state).toBe('paused');
  });

  test('a page’s own Pause pauses, though its click takes the focus, and later ones cause no blur', async () => {
    const { ref, command, root, calls } = mountGame(Frogger);
    render(<button onClick={() => ref.current.press('pause')}>Mine</button>);
    command('start');
    await click('Mine');
    expect(root.dataset.state).toBe('paused');
    await click('Mine');
    expect(root.dataset.state).toBe('playing');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
    command('focus');
    const { length } = calls('onStateChange');
    await click('Mine');
    expect(calls('onStateChange').slice(length)).toMatchObject([
      { state: 'paused', reason: 'player' },
    ]);
  });

  test('names a control that the game does not have', () => {
    const { press, calls } = mountGame(Frogger);
    press('Up');
    press('jump');
    expect(calls('onError')).toMatchObject([
      { kind: 'props', message: expect.stringMatching(/^press\("jump"\) needs one of up, /) },
    ]);
  });
});

test('the Arcade passes the new props through, and a game’s own win', async () => {
  const [shared, own, onError] = [vi.fn(), vi.fn(() => ({ text: 'mine' })), vi.fn()];
  vi.stubGlobal('navigator', { share: vi.fn() });
  render(
    <Arcade
      {...{ onError, storage: null, storageKey: 'passing', defaultGame: 'frogger' }}
      roundSeconds={30}
      features={{ hint: false }}
      share={shared}
      screens={{ title: ({ start }) => <button onClick={start}>Go</button> }}
      gameProps={{
        frogger: {
          share: own,
          screens: {
            hud: ({ finish, timeLeftMs }) => <button onClick={finish}>{timeLeftMs}</button>,
          },
        },
      }}
    />,
  );
  await loaded();
  expect(button('All games')).toBeVisible();
  await screen.findByText('Go');
  await click('Go');
  await click('30000');
  await click('Share');
  await loaded();
  expect(navigator.share.mock.calls).toMatchObject([[{ text: 'mine' }]]);
  expect([shared.mock.calls, onError.mock.calls]).toEqual([[], []]);
});

test('a bad picture is named at once, and jsdom is asked for none', async () => {
  const sprites = { frog: '/frog.png', toad: '/toad.png', car: 5, log: null, fly: '' };
  const { calls } = mountGame(Frogger, { sprites });
  await loaded();
  expect(calls('onError').map(({ kind, message }) => [kind, message.slice(0, 24)])).toEqual([
    ['props', 'sprites.toad is unknown,'],
    ['props', 'sprites.car is 5, but mu'],
  ]);
});
