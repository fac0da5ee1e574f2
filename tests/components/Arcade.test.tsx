import { act, render, renderHook, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { catalog } from '../../src/components/Arcade/catalog.js';
import { Arcade, HighScores, useHighScores } from '../../src/index.js';
import version1 from '../fixtures/storage-v1.json';
import { scoreAtLeast, sessions } from '../support/drive.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { entry, memoryStorage } from '../support/memoryStorage.js';

const user = userEvent.setup({ delay: null });
const click = async (name) => user.click(await screen.findByRole('button', { name }));
const cards = () => screen.getAllByRole('button').map((card) => card.textContent);
const mount = (props) => render(<Arcade {...props} />, { wrapper: StrictMode });

describe('Arcade', () => {
  test.each(BUILT_IN_GAMES)('opens $id from its card, and comes back to it', async ({ id }) => {
    const onGameChange = vi.fn();
    mount({ onGameChange });
    const name = new RegExp(`^${catalog[id].title}`);
    await click(name);
    const game = await screen.findByRole('application', { name: catalog[id].title });
    expect(game).toHaveAttribute('data-coinop', id);
    expect(game).toHaveFocus();
    await click('All games');
    expect(screen.getByRole('button', { name })).toHaveFocus();
    expect(onGameChange.mock.calls).toEqual([[{ game: id }], [{ game: null }]]);
    await click(name);
    expect(await screen.findByRole('application')).toHaveFocus();
  });

  test('shows the chosen games in order, with the best of the table that each would play for', () => {
    const props = { games: ['scorpion-roundup', '2048'], storage: memoryStorage(version1) };
    const { rerender } = mount(props);
    expect(cards()).toEqual(['Scorpion Roundup Best: 47', '2048 Best: 5,400']);
    const gameProps = { 2048: { size: 3, labels: { title: 256 } } };
    rerender(<Arcade {...props} gameProps={gameProps} labels={{ 'scorpion-roundup': 'Nets' }} />);
    expect(cards()).toEqual(['Nets Best: 47', '256 Best: 88']);
    rerender(<Arcade {...props} difficulty="hard" />);
    expect(cards()).toEqual(['Scorpion Roundup No score yet', '2048 Best: 300']);
  });

  test('passes common props and callbacks through, and keeps its own', async () => {
    const [shared, own] = [vi.fn(), vi.fn()];
    const gameProps = { 2048: { seed: 'own', onStart: own } };
    mount({
      defaultGame: '2048',
      id: 'arcade',
      difficulty: 'easy',
      seed: 1,
      onStart: shared,
      gameProps,
    });
    const game = await screen.findByRole('application');
    expect([game.id, game.matches(':focus')]).toEqual(['', false]);
    await click('Play');
    const event = { game: '2048', difficulty: 'easy', seed: 'own', resumed: false };
    expect([shared.mock.calls, own.mock.calls]).toEqual([[[event]], [[event]]]);
  });

  test.each(BUILT_IN_GAMES)(
    'quits $id on the way back, and shows its best',
    async ({ id, realTime }) => {
      const log = [];
      const logs = (name) => (event) => log.push({ name, ...event });
      const names = ['onGameOver', 'onStateChange', 'onGameChange'];
      mount({
        games: [id],
        defaultGame: id,
        ...Object.fromEntries(names.map((name) => [name, logs(name)])),
      });
      await click('Play');
      await act(() => scoreAtLeast(sessions.at(-1), 3));
      const { attempt } = sessions.at(-1);
      log.length = 0;
      await click('All games');
      const { score } = attempt.status;
      expect(log).toMatchObject([
        ...(realTime ? [{ name: 'onGameOver', outcome: 'quit', score }] : []),
        { name: 'onStateChange', state: 'ready', reason: 'player' },
        { name: 'onGameChange', game: null },
      ]);
      expect(cards()).toEqual([`${catalog[id].title} Best: ${score}`]);
    },
  );

  test('takes gameProps under a component’s name, and names a key that is no game', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const titled = (title) => ({ labels: { title } });
    const gameProps = {
      Frogger: titled('A'),
      Game2048: titled('B'),
      ScorpionRoundup: titled('C'),
      jogger: {},
      lives: 5,
    };
    mount({
      games: ['frogger', '2048', 'scorpion-roundup'],
      gameProps,
      features: { highScores: 'false' },
    });
    expect(cards()).toEqual(['A ', 'B ', 'C ']);
    expect(warn.mock.calls).toEqual([
      [
        'react-coinop: gameProps.lives is unknown, and is ignored. The keys are: frogger, 2048, scorpion-roundup.',
      ],
    ]);
  });

  test('takes null in gameProps as omitted, but for storage', async () => {
    const [onStart, storage] = [vi.fn(), memoryStorage()];
    const own = { difficulty: null, onStart: null, features: { highScores: null }, storage: null };
    const shared = { difficulty: 'hard', features: { highScores: false }, onStart, storage };
    mount({ defaultGame: '2048', ...shared, gameProps: { 2048: own } });
    await click('Play');
    await user.keyboard('asd');
    expect(onStart.mock.calls).toMatchObject([[{ difficulty: 'hard' }]]);
    expect([screen.queryByText('Best'), storage.items.size]).toEqual([null, 0]);
  });

  test('offers a retry when a game fails to load', async () => {
    const onError = vi.fn();
    vi.spyOn(catalog.frogger, 'load').mockRejectedValueOnce(new Error('offline'));
    mount({ onError });
    await click(/^Frog Crossing/);
    expect(await screen.findByRole('button', { name: 'Try again' })).toHaveFocus();
    expect(screen.getByRole('status')).toHaveTextContent('Frog Crossing could not be loaded.');
    expect(onError.mock.calls).toMatchObject([[{ game: 'frogger', kind: 'render' }]]);
    await click('Try again');
    expect(await screen.findByRole('application')).toHaveFocus();
  });

  test('leaves the focus where it has gone while a game was loading', async () => {
    const { load } = catalog.jogger;
    let finishLoading;
    const loading = new Promise((resolve) => (finishLoading = resolve));
    vi.spyOn(catalog.jogger, 'load').mockImplementation(() => loading.then(load));
    mount();
    const field = render(<input />).container.firstChild;
    await click(/^Jogger/);
    await user.click(field);
    finishLoading();
    await screen.findByRole('application');
    expect(field).toHaveFocus();
  });

  test('takes games and defaultGame by their components’ names, and skips a null', async () => {
    mount({ games: ['ScorpionRoundup', null, 'Game2048', ' Frogger '], defaultGame: 'Game2048' });
    await screen.findByRole('application', { name: '2048' });
    await click('All games');
    expect(cards()).toEqual(
      ['Scorpion Roundup', '2048', 'Frog Crossing'].map((title) => `${title} No score yet`),
    );
  });

  test('names a bad list of games, and shows them all', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    mount({ games: ['pong'] });
    expect(cards()).toHaveLength(Object.keys(catalog).length);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('games is ["pong"], but must be')]]);
  });
});

test('HighScores updates live, and takes its own labels and attributes', () => {
  render(<HighScores game="tower" id="table" labels={{ noScores: 'Nadie' }} />);
  expect(document.getElementById('table')).toHaveTextContent('Nadie');
  const { add } = renderHook(() => useHighScores('tower')).result.current;
  act(() => void add({ score: 1500, name: '<b>Bo</b>', assisted: true }));
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([
    '1',
    '<b>Bo</b> Assisted',
    'Normal',
    '1,500',
  ]);
});

describe('HighScores', () => {
  function show(props) {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const entries = [entry('one', 70, { variant: 'lives=5&startLevel=3' })];
    const storage = memoryStorage({ 'coinop:scores:frogger': { version: 1, entries } });
    const { container } = render(<HighScores storage={storage} {...props} />);
    return { text: container.textContent, warnings: warn.mock.calls.map(([message]) => message) };
  }

  test.each([
    ['Frogger', '"Frogger"', 'frogger'],
    ['Game2048', '"Game2048"', '2048'],
    ['Coding Wizard', '"Coding Wizard"', 'coding-wizard'],
    [undefined, 'undefined', 'frogger'],
  ])('says which id to use for the game %s', (game, quoted, id) => {
    expect(show({ game }).warnings).toEqual([
      `react-coinop: game is ${quoted}, but should be an id, such as "${id}".`,
    ]);
  });

  test('takes a variant in any order, and a game’s labels, without a word', () => {
    const labels = { title: 'Rana', play: 'Jugar', helpTouch: 'Toca', highScores: 'Récords' };
    const { text, warnings } = show({ game: 'frogger', variant: 'startLevel=3&lives=5', labels });
    expect([text, warnings]).toEqual([expect.stringMatching(/^Récords.*70$/), []]);
  });

  test('still names a label that is a slip', () => {
    expect(show({ game: 'frogger', labels: { title: 'Top ten' } }).warnings).toEqual([
      expect.stringContaining('labels.title is unknown'),
    ]);
  });
});
