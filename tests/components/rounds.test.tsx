import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Frogger, Game2048, Jogger, ScorpionRoundup } from '../../src/index.js';
import { components } from '../support/components.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { memoryStorage } from '../support/memoryStorage.js';
import { mountGame } from '../support/mount.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));

const settings = (speed) => memoryStorage({ 'coinop:settings': { version: 1, speed } });

describe.each(GAMES)('$name', ({ id, name }) => {
  const mount = (props) => mountGame(components[name], { seed: 1, difficulty: 'easy', ...props });

  test('a round has the same steps at every frame rate and speed', () => {
    const ends = [
      [30, 1],
      [60, 1],
      [144, 1],
      [60, 0.5],
    ].map(([hertz, speed]) => {
      const frames = takeOverFrames();
      const game = mount({ roundSeconds: 5, storage: settings(speed) });
      // The snake would hit the wall first.
      if (id === 'snake') vi.spyOn(game.session.game.rules, 'tick').mockImplementation(() => {});
      game.command('start');
      expect(Object.values(game.hud())).toContain('0:05');
      frames.run(2000, 1000 / hertz, () => game.root.dataset.state === 'over');
      const [{ endedBy, outcome, variant, durationMs }] = game.calls('onGameOver');
      expect([endedBy, outcome, variant]).toEqual([
        'time',
        id === '2048' ? 'lost' : 'won',
        'roundSeconds=5',
      ]);
      expect(durationMs).toBe(5000 / speed);
      expect(game.ref.current.getStatus()).toMatchObject({ elapsedMs: 5000, timeLeftMs: 0 });
      expect(screen.getByRole('status')).toHaveTextContent(/^Time’s up! Score/);
      game.unmount();
      return game.session.attempt.run.state;
    });
    for (const state of ends) expect(state).toEqual(ends[0]);
  });

  test('the clock on show changes in the very step in which a second ends', () => {
    const { command, tick, hud } = mount({ roundSeconds: 90 });
    command('start');
    const clockAfter = (steps) => {
      tick(steps);
      return hud()['Time left'];
    };
    expect([clockAfter(59), clockAfter(1)]).toEqual(['1:30', '1:29']);
  });

  test('the clock stands while it is paused, and starts afresh with each run', () => {
    const frames = takeOverFrames();
    const { command, ref, hud } = mount({ roundSeconds: '90' });
    command('start');
    frames.run(62);
    command('pause');
    frames.run(120);
    const { elapsedMs, timeLeftMs } = ref.current.getStatus();
    expect([Math.round(elapsedMs / 100), elapsedMs + timeLeftMs]).toEqual([10, 90_000]);
    expect(Object.values(hud())).toContain('1:29');
    command('restart');
    expect(ref.current.getStatus().timeLeftMs).toBe(90_000);
  });

  test('finish() ends the run once, paused or not, and takes no focus', async () => {
    const { command, score, calls, stored, root } = mount();
    command('start');
    await score();
    command('pause');
    act(() => root.blur());
    expect(['finish', 'finish'].map(command)).toEqual(['over', 'over']);
    expect(calls('onGameOver')).toMatchObject([{ outcome: 'quit', endedBy: 'host', streak: null }]);
    expect(calls('onStateChange').at(-1)).toMatchObject({ state: 'over', reason: 'ref' });
    expect(stored()).toHaveLength(1);
    expect(root).not.toHaveFocus();
    await click('Play again');
    expect(calls('onStart').at(-1).resumed).toBe(false);
  });

  test('endedBy tells the rules, the player and the host apart', async () => {
    const { command, finish, calls } = mount();
    command('start');
    await finish();
    await click('Play again');
    await click('Pause');
    await click('Restart');
    command('restart');
    expect(calls('onGameOver').map(({ endedBy }) => endedBy)).toEqual(['rules', 'player', 'host']);
  });

  test('scoreToBeat is in the HUD, and is announced when it is passed', async () => {
    const { command, score, hud, update, session } = mount({ scoreToBeat: '2' });
    expect(screen.getByText(/To beat: 2/)).toBeVisible();
    command('start');
    expect(hud()['To beat']).toBe('2');
    await score();
    expect(screen.getByRole('status')).toHaveTextContent('You beat 2!');
    update({ scoreToBeat: 7000 });
    expect([hud()['To beat'], session.state]).toEqual(['7,000', 'playing']);
  });
});

test('lives can end a round sooner, and then it is lost', async () => {
  const { command, finish, calls } = mountGame(ScorpionRoundup, { roundSeconds: 3600 });
  command('start');
  await finish();
  expect(calls('onGameOver')).toMatchObject([{ endedBy: 'rules', outcome: 'lost', medal: null }]);
  expect(screen.getByText('Too many scorpions got away.')).toBeVisible();
});

test('a run that is cut short does not claim an ending of the rules', () => {
  const { command, root } = mountGame(Jogger);
  command('start');
  command('finish');
  expect(root).not.toHaveTextContent('caught the bus');
});

test('medal is the best that the score earns, whether medals are shown or not', async () => {
  const { command, calls, session } = mountGame(Frogger, { features: { medals: false } });
  const [bronze, silver, gold] = session.game.medals.normal;
  for (const score of [bronze - 1, bronze, silver, gold + 1]) {
    command('start');
    session.attempt.status.score = score;
    command('finish');
  }
  expect(calls('onGameOver').map(({ medal }) => medal)).toEqual([null, 'bronze', 'silver', 'gold']);
});

test.each([
  ['roundSeconds', 4],
  ['roundSeconds', 3601],
  ['roundSeconds', '60s'],
  ['roundSeconds', 7.5],
  ['scoreToBeat', -1],
  ['scoreToBeat', '1,000'],
  ['scoreToBeat', NaN],
  ['share', 'text'],
  ['daily', 'yes'],
  ['sounds', '/jingle.mp3'],
])('%s of %j is reported once, and left out', (name, value) => {
  const { command, calls, hud } = mountGame(Frogger, { [name]: value });
  expect(command('start')).toBe('playing');
  expect(calls('onError')).toMatchObject([
    { kind: 'props', message: expect.stringMatching(`^${name} is`) },
  ]);
  expect(Object.keys(hud())).toEqual(['Score', 'Lives', 'Level']);
});

describe('a timed 2048', () => {
  const board = () => screen.queryByRole('table', { name: 'Board' });

  test('moves at once, is never saved, and is covered while paused', async () => {
    const { command, press, storage, calls, root } = mountGame(Game2048, {
      roundSeconds: 60,
      seed: 1,
    });
    command('start');
    const opening = board().textContent;
    for (const way of ['left', 'down', 'right', 'up']) press(way);
    expect(board().textContent).not.toBe(opening);
    expect([...storage.items.keys()].filter((key) => key.includes('save'))).toEqual([]);
    command('pause');
    expect([board(), root.querySelector('canvas').className]).toEqual([null, 'coinop-idle']);
    await click('Quit');
    expect(calls('onGameOver')).toMatchObject([{ outcome: 'quit', endedBy: 'player' }]);
    expect(button('Continue')).toBeNull();
  });

  test('pauses when the focus leaves, as one with no clock does not', () => {
    const states = [60, undefined].map((roundSeconds) => {
      const { command, root } = mountGame(Game2048, { roundSeconds });
      command('start');
      act(() => root.blur());
      return root.dataset.state;
    });
    expect(states).toEqual(['paused', 'playing']);
  });

  test('is won by its target, and its clock waits for Keep going', async () => {
    const frames = takeOverFrames();
    const initialBoard = [
      [4, 4, 0],
      [0, 0, 0],
      [0, 0, 0],
    ];
    const { command, press, calls } = mountGame(Game2048, {
      roundSeconds: 5,
      target: 8,
      initialBoard,
    });
    command('start');
    press('left');
    frames.run(400);
    await click('Keep going');
    frames.run(400);
    const [{ board: rows, ...result }] = calls('onGameOver');
    expect(result).toMatchObject({ outcome: 'won', endedBy: 'time', durationMs: 5000 });
    expect([rows.length, rows[0].length, rows[0][0]]).toEqual([3, 3, 8]);
  });
});

test('in 2048, finish() after the target is a win, and the Finish button is the player’s', async () => {
  const initialBoard = [
    [4, 4, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  const { command, press, calls } = mountGame(Game2048, { target: 8, initialBoard });
  for (const end of [() => command('finish'), () => click('Finish')]) {
    command('start');
    press('left');
    await end();
  }
  expect(calls('onGameOver')).toMatchObject([
    { outcome: 'won', endedBy: 'host' },
    { outcome: 'won', endedBy: 'player' },
  ]);
});
