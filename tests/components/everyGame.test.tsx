import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Suspense } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import * as inputs from '../../src/runtime/input/input.js';
import { defaultKeys } from '../../src/runtime/input/keys.js';
import { components } from '../support/components.js';
import { sessions } from '../support/drive.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { CALLBACKS as ORDER, mountGame } from '../support/mount.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));

describe.each(GAMES)('$name', ({ id, name, realTime, rule }) => {
  const mount = (props) => mountGame(components[name], props);

  test('works in bare jsdom, with no console noise', async () => {
    const noise = ['error', 'warn', 'log'].map((method) => vi.spyOn(console, method));
    // jsdom prints its complaint about this call past the console that a test can see.
    noise.push(vi.spyOn(HTMLCanvasElement.prototype, 'getContext'));
    vi.stubGlobal('requestAnimationFrame', undefined);
    const { root, finish, calls } = mount();
    const states = [root.dataset.state];
    for (const label of ['Play', 'Pause', 'Resume', 'Pause', 'Restart', 'Pause', 'Quit', 'Play']) {
      await click(label);
      states.push(root.dataset.state);
    }
    expect(states.join(' ')).toBe(
      'ready playing paused playing paused playing paused ready playing',
    );
    await finish();
    await click('Play again');
    expect([root.dataset.state, calls('onError')]).toEqual(['playing', []]);
    for (const spy of noise) expect(spy).not.toHaveBeenCalled();
  });

  test('puts its attributes, and the host’s, on a named root with a tab stop', () => {
    const { root } = mount({
      id: 'mine',
      className: 'wide',
      style: { margin: 3 },
      'data-x': 'y',
      'aria-describedby': 'note',
    });
    expect(root.dataset).toMatchObject({ coinop: id, state: 'ready', x: 'y' });
    expect([root.id, root.tabIndex, root.style.margin]).toEqual(['mine', 0, '3px']);
    expect(root).toHaveClass('wide');
    expect(root).toHaveAttribute('aria-describedby', 'note');
    expect(root).toHaveAccessibleName();
    expect(root).not.toHaveFocus();
    expect(mount({ autoFocus: true }).root).toHaveFocus();
  });

  test('has a ref whose senseless calls do nothing', () => {
    const { command, root, ref, calls } = mount();
    expect(['pause', 'resume', 'restart', 'quit', 'finish'].map(command)).toEqual(
      Array(5).fill('ready'),
    );
    expect(root).not.toHaveFocus();
    expect(
      ['start', 'start', 'resume', 'pause', 'start', 'resume', 'restart', 'quit']
        .map(command)
        .join(' '),
    ).toBe('playing playing playing paused paused playing playing ready');
    expect(root).toHaveFocus();
    expect(calls('onStart')).toHaveLength(2);
    expect(new Set(calls('onStateChange').map(({ reason }) => reason))).toEqual(new Set(['ref']));
    expect(ref.current.getStatus()).toEqual({
      state: 'ready',
      score: 0,
      level: 1,
      lives: realTime ? expect.any(Number) : null,
      stats: expect.any(Object),
      elapsedMs: 0,
      timeLeftMs: null,
    });
  });

  test('reports a whole run as plain JSON that adds up', async () => {
    const { command, finish, log, calls, stored } = mount({ seed: 5, playerName: ' Ada ' });
    command('start');
    await finish();
    expect(log).toStrictEqual(JSON.parse(JSON.stringify(log)));
    for (const [, payload] of log)
      expect(payload).toMatchObject({ game: id, difficulty: 'normal', seed: '5' });
    expect(log.slice(-3).map(([each]) => each)).toEqual(ORDER.slice(4, 7));
    const [{ score, entryId, level }] = calls('onGameOver');
    expect(calls('onScore').reduce((sum, { delta }) => sum + delta, 0)).toBe(score);
    expect(Object.keys(calls('onScore')[0]).sort().join()).toBe(
      'delta,difficulty,game,reason,score,seed',
    );
    if (realTime)
      expect(calls('onLifeLost').at(-1)).toMatchObject({ lives: 0, cause: expect.any(String) });
    expect(stored()).toMatchObject([{ id: entryId, score, level, seed: '5', name: 'Ada' }]);
    expect(screen.queryByLabelText('Your name')).toBeNull();
  });

  test('gives the same run for the same seed, and a fresh seed otherwise', async () => {
    const outcomes = [];
    for (const seed of [7, '7', undefined, undefined]) {
      const { command, score, session, calls, unmount } = mount({ seed });
      command('start');
      await score();
      outcomes.push(JSON.stringify([calls('onStart'), session.attempt.run.state]));
      unmount();
    }
    expect(outcomes[0]).toBe(outcomes[1]);
    expect(new Set(outcomes).size).toBe(3);
  });

  test('is held by paused, and resumes from it only with focus', async () => {
    const { root, command, update } = mount();
    update({ paused: true });
    await click('Play');
    expect(command('start')).toBe('ready');
    update({});
    command('start');
    update({ paused: true });
    await click('Resume');
    expect([command('resume'), command('restart')]).toEqual(['paused', 'paused']);
    update({});
    expect(root.dataset.state).toBe('playing');
    update({ paused: true });
    act(() => root.blur());
    update({});
    expect(root.dataset.state).toBe('paused');
  });

  test.each([{ difficulty: 'hard' }, { seed: 2 }, rule])(
    'goes back to the title on %j',
    async (change) => {
      const { root, command, update, score, calls, stored } = mount();
      command('start');
      await score();
      update({ theme: 'dark', volume: 0.2, labels: { pause: 'Wait' }, touchControls: true });
      expect(button('Wait')).toBeInTheDocument();
      update(change);
      expect(root.dataset.state).toBe('ready');
      expect(calls('onStateChange').at(-1)).toMatchObject({ reason: 'prop' });
      expect(calls('onGameOver')).toMatchObject(
        realTime ? [{ outcome: 'quit', variant: '', difficulty: 'normal' }] : [],
      );
      expect(stored()).toHaveLength(realTime ? 1 : 0);
    },
  );

  test('takes a new storageKey from the next run', async () => {
    const { command, update, finish, stored } = mount();
    command('start');
    update({ storageKey: 'other' });
    await finish();
    expect([stored().length, stored('other').length]).toEqual([1, 0]);
    command('start');
    await finish();
    expect([stored().length, stored('other').length]).toEqual([1, 1]);
  });

  test('lists a run once though the page was hidden during it', async () => {
    const { command, score, finish, stored, calls } = mount();
    command('start');
    await score();
    act(() => void dispatchEvent(new Event('pagehide')));
    await finish();
    expect(stored()).toHaveLength(1);
    expect(calls('onHighScore')).toMatchObject([{ previousBest: 0 }]);
  });

  test('does not go round for ever when a callback resumes it on a hidden page', () => {
    let resumes = 0;
    const onStateChange = ({ state }) =>
      state === 'paused' && ++resumes < 50 && ref.current.resume();
    const { command, ref, root } = mount({ onStateChange });
    command('start');
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    act(() => void document.dispatchEvent(new Event('visibilitychange')));
    expect([resumes, root.dataset.state]).toEqual(realTime ? [1, 'paused'] : [0, 'playing']);
  });

  test('draws no random number while it renders, which a prerendering server forbids', () => {
    const [Game, random] = [components[name], vi.spyOn(Math, 'random')];
    expect(renderToString(<Game />)).toContain(id);
    expect(random).not.toHaveBeenCalled();
  });

  test('remembers its settings, and starts from defaultMuted only until the player chooses', async () => {
    const first = mount({ defaultMuted: true });
    await click('Unmute');
    first.command('start');
    await user.keyboard('mp');
    first.unmount();
    const { command } = mount({ defaultMuted: true, storage: first.storage });
    command('start');
    command('pause');
    expect(button('Mute')).toBeInTheDocument();
    expect(screen.getByLabelText('Music volume')).toHaveValue('0');
  });

  test('remaps and unbinds every control, and the help follows', async () => {
    const controls = Object.keys(mount().session.config.keys);
    const made = vi.spyOn(inputs, 'createInput');
    for (const control of controls) {
      made.mockClear();
      const { session, command, unmount, root } = mount({ keys: { [control]: ['9'] } });
      const defaults = defaultKeys(session.game.controls)[control];
      expect(root).toHaveTextContent('9');
      command('start');
      // StrictMode makes two, and keeps one.
      const press = vi.fn();
      for (const { value: input } of made.mock.results) input.press = press;
      await user.keyboard(`9${defaults.map((key) => (key[1] ? `[${key}]` : key)).join('')}`);
      expect(press.mock.calls.map(([pressed]) => pressed)).toEqual([control]);
      unmount();
    }
    const { command, root } = mount({ keys: { pause: [], music: ['w'] } });
    command('start');
    await user.keyboard('p{Escape}w');
    expect([root.dataset.state, sessions.at(-1).lineup.settings.music]).toEqual(['playing', false]);
  });

  test('leaves out the features that are turned off', async () => {
    const { command, finish, update, root, stored } = mount();
    command('start');
    await finish();
    const present = () =>
      [button('Share'), screen.queryByLabelText('Your name'), screen.queryByText('Best')].map(
        Boolean,
      );
    expect(present()).toEqual([true, true, true]);
    update({ features: { share: false, nameEntry: false } });
    expect(present()).toEqual([false, false, true]);
    update({ features: { highScores: false } });
    command('quit');
    expect(root).not.toHaveTextContent(/High scores|Best/);
    expect(stored()).toHaveLength(1);
  });

  test('shares the title, the score and the bare URL, by whatever means there is', async () => {
    history.replaceState(null, '', '/play?token=secret#top');
    const { command, finish, root, calls } = mount({ labels: { title: 'Fun' } });
    command('start');
    await finish();
    const text = `Fun: I scored ${calls('onGameOver')[0].score.toLocaleString()}`;
    const url = `${location.origin}/play`;
    const [share, writeText] = [vi.fn(), vi.fn()];
    for (const means of [{}, { share }, { clipboard: { writeText } }]) {
      vi.stubGlobal('navigator', means);
      await act(async () => button('Share').click());
      if (!means.share && !means.clipboard) expect(root).toHaveTextContent(`${text} ${url}`);
    }
    expect([share.mock.calls, writeText.mock.calls]).toEqual([
      [[{ title: 'Fun', text, url }]],
      [[`${text} ${url}`]],
    ]);
    expect(button('Copied')).toBeInTheDocument();
  });

  test('plays with bad props, and names each once', async () => {
    const [ruleName] = Object.keys(rule);
    const { command, score, calls, update } = mount({
      [ruleName]: -1,
      difficulty: 7,
      style: 'red',
    });
    update({});
    command('start');
    await score();
    expect(calls('onError').map(({ kind, message }) => `${kind} ${message.split(',')[0]}`)).toEqual(
      [`props ${ruleName} is -1`, 'props difficulty is 7'],
    );
  });

  test('restarts once when onGameOver restarts too', async () => {
    const game = mount({ onGameOver: () => game.ref.current.restart() });
    game.command('start');
    game.command('restart');
    expect(game.calls('onStart')).toHaveLength(2);
    await game.finish();
    expect([game.calls('onStart').length, game.root.dataset.state]).toEqual([3, 'playing']);
  });

  test('gives an inline callback ref the same handle on every render', () => {
    const Game = components[name];
    const handles = new Set();
    const element = () => <Game ref={(handle) => void handles.add(handle)} />;
    render(element()).rerender(element());
    expect([...handles].filter(Boolean)).toHaveLength(1);
  });

  test('stands still behind a Suspense fallback, and comes back without taking focus', () => {
    const Game = components[name];
    const frames = takeOverFrames();
    const never = new Promise(() => {});
    function Waiting({ waits }) {
      if (waits) throw never;
    }
    const element = (waits) => (
      <>
        <input />
        <Suspense>
          <Game autoFocus pauseOnBlur={false} />
          <Waiting waits={waits} />
        </Suspense>
      </>
    );
    const { rerender } = render(element(false));
    act(() => button('Play').click());
    rerender(element(true));
    expect(frames.waiting.size).toBe(0);
    act(() => screen.getByRole('textbox').focus());
    rerender(element(false));
    expect(screen.getByRole('application').dataset.state).toBe(realTime ? 'paused' : 'playing');
    expect(screen.getByRole('textbox')).toHaveFocus();
  });

  test('keeps its coming run when storage is an inline object', () => {
    const { update, session, storage } = mount();
    const { run } = session.attempt;
    update({ storage: { ...storage } });
    expect(session.attempt.run).toBe(run);
  });

  test('announces a question, and keeps the focus when it replaces a menu', async () => {
    const { command, root } = mount();
    command('start');
    command('pause');
    act(() => button('Quit').focus());
    await user.keyboard('n');
    expect(screen.getByRole('status')).toHaveTextContent(/^End this game.*Cancel, Restart$/);
    expect(root).toHaveFocus();
  });

  test('does not act again on a key that is held through a change of screen', async () => {
    const { command, root } = mount();
    command('start');
    command('pause');
    await user.keyboard('{p>4/}');
    expect(root.dataset.state).toBe('playing');
    command('pause');
    act(() => button('Quit').focus());
    await user.keyboard('{Enter>4/}');
    expect(root.dataset.state).toBe('ready');
  });

  test('takes an empty playerName and a null attribute as omitted', async () => {
    const { command, finish, root } = mount({ playerName: '', 'aria-label': null });
    command('start');
    await finish();
    expect(screen.getByLabelText('Your name')).toBeInTheDocument();
    expect(root).toHaveAccessibleName();
  });

  test('keeps the score and the page when its own rules throw', async () => {
    const { command, score, session, calls, root, stored } = mount();
    command('start');
    await score();
    const cause = new Error('a bug');
    vi.spyOn(session.attempt.run, 'step').mockImplementation(() => {
      throw cause;
    });
    await user.keyboard('{ArrowDown}');
    act(() => session.tick());
    expect(calls('onError')).toMatchObject([{ kind: 'render', cause }]);
    expect([root.dataset.state, stored().length]).toEqual(['ready', realTime ? 1 : 0]);
    expect(command('start')).toBe('playing');
  });
});
