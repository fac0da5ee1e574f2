import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { nextGoal } from '../../src/components/GameShell/later/nextGoal.js';
import { medals } from '../../src/games/frogger/medals.js';
import { Frogger, Game2048, Jogger, ScorpionRoundup } from '../../src/index.js';
import { shellLabels } from '../support/labels.js';
import { createText } from '../../src/runtime/text.js';
import version1 from '../fixtures/storage-v1.json';
import { lose, sessions } from '../support/drive.js';
import { memoryStorage } from '../support/memoryStorage.js';

const user = userEvent.setup({ delay: null });
const click = (name) => user.click(screen.getByRole('button', { name }));
const card = () => screen.getByRole('group', { name: 'Game over' });
const state = () => screen.getByRole('application').dataset.state;
const namesIn = (storage, game = 'frogger') =>
  JSON.parse(storage.getItem(`coinop:scores:${game}`)).entries.map(({ name }) => name);

async function mount(Game, props = {}) {
  // The goal and the medal are shown only where a page is laid out.
  vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockReturnValue(400);
  const [ref, storage] = [createRef(), props.storage ?? memoryStorage()];
  render(<Game muted autoFocus {...props} ref={ref} storage={storage} />);
  await act(() => vi.dynamicImportSettled());
  const session = sessions.at(-1);
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  /** Plays a run that ends with this score, and waits until keys are no longer taken for mashing. */
  function endWith(score) {
    act(() => ref.current.start());
    session.attempt.run.state.score = score;
    act(() => lose(session));
    now += 5000;
  }
  return { storage, session, endWith };
}

test.each([
  [0, 0, '100 more for bronze'],
  [120, 240, '80 more for silver'],
  [120, 150, '30 short of your best'],
  [200, 200, '1,800 more for gold'],
  [2000, 2120, '120 short of your best'],
  [2000, 2000, ''],
])('the next goal from %i, with a best of %i, is "%s"', (score, best, goal) => {
  expect(nextGoal(score, best, [100, 200, 2000], createText(shellLabels, 'en'))).toBe(goal);
});

test('a quick failure gets a goal, but no cheer and no zeros', async () => {
  (await mount(Frogger)).endWith(10);
  expect(card()).toHaveTextContent(
    `${(medals.normal[0] - 10).toLocaleString('en')} more for bronze`,
  );
  expect(card()).not.toHaveTextContent(/New best|Number 1|Homes|Hops|Flies/);
});

test('a medal is for its own difficulty, and only under the standard rules', async () => {
  const [, silver] = medals.hard;
  (await mount(Frogger, { difficulty: 'hard' })).endWith(silver);
  expect(within(card()).getByText('silver')).toBeInTheDocument();
  cleanup();
  (await mount(Frogger, { difficulty: 'hard', lives: 1 })).endWith(silver);
  expect(card()).not.toHaveTextContent(/bronze|silver|gold/);
});

test('Jogger leads with the distance to the tape', async () => {
  (await mount(Jogger, { units: 'km', seed: 1 })).endWith(0);
  expect(card()).toHaveTextContent(/^Game over[\d.]+ km from the tape/);
});

test('all ten ranks can be seen, with this run marked', async () => {
  const { endWith } = await mount(Frogger, { timeLimit: 10, lives: 1 });
  for (const score of [10, 20, 30, 50, 60, 70, 80, 90, 100]) endWith(score);
  expect(card()).toHaveTextContent('New best!');
  endWith(40);
  expect(card()).toHaveTextContent(/60 short of your best.*Number 7 in the table/);
  await click('High scores');
  expect(screen.getAllByRole('row')).toHaveLength(11);
  expect(screen.getByRole('row', { current: true })).toHaveTextContent(/^7Player 40$/);
});

test('letters go into the name field, and the name is remembered, by other games too', async () => {
  const { endWith, storage } = await mount(Frogger);
  endWith(10);
  await user.keyboard('Dan');
  expect([state(), namesIn(storage)]).toEqual(['over', ['Dan']]);
  endWith(20);
  const field = screen.getByLabelText('Your name');
  expect([field.value, field.placeholder, namesIn(storage)]).toEqual(['', 'Dan', ['Dan', 'Dan']]);
  await user.keyboard('mo{Backspace}{Backspace}');
  expect(namesIn(storage)).toEqual(['Dan', 'Dan']);
  await user.keyboard('Nan');
  expect(namesIn(storage)).toEqual(['Dan', 'Nan']);
  cleanup();
  (await mount(Game2048, { storage })).endWith(0);
  expect(namesIn(storage, '2048')).toEqual(['Nan']);
});

test.each([
  [{ features: { nameEntry: false } }, ''],
  [{ playerName: 'Ada' }, 'Ada'],
])('with %j the remembered name is not used, and N plays again', async (props, name) => {
  const storage = memoryStorage({ 'coinop:settings': { version: 1, name: 'Dan' } });
  (await mount(Frogger, { storage, ...props })).endWith(10);
  await user.keyboard('n');
  expect([state(), namesIn(storage)]).toEqual(['playing', [name]]);
});

test('says when the score could not be stored, and only then', async () => {
  const { endWith, storage } = await mount(Frogger, { onError() {} });
  endWith(10);
  expect(card()).not.toHaveTextContent('could not be stored');
  vi.spyOn(storage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  endWith(20);
  expect(card()).toHaveTextContent('This score could not be stored.');
});

test('Play again keeps the difficulty just played, whatever another tab has chosen', async () => {
  const onStart = vi.fn();
  const { endWith, session } = await mount(Frogger, { onStart });
  await click('Hard');
  endWith(10);
  act(() => session.lineup.changeSettings({ difficulty: 'easy' }));
  await click('Play again');
  expect(onStart.mock.calls.map(([{ difficulty }]) => difficulty)).toEqual(['hard', 'hard']);
});

test('2048 shows the next tile to aim for, and can be finished after Keep going', async () => {
  const onGameOver = vi.fn();
  const initialBoard = [
    [64, 64, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  await mount(Game2048, { initialBoard, target: 128, onGameOver });
  const next = () => screen.getByText('Next').nextElementSibling.textContent;
  for (const name of ['Play', 'Pause']) await click(name);
  expect([next(), screen.queryByText('Finish')]).toEqual(['128', null]);
  await click('Resume');
  await user.keyboard('{ArrowLeft}');
  expect(next()).toBe('256');
  for (const name of ['Keep going', 'Pause', 'Finish']) await click(name);
  expect([state(), onGameOver.mock.calls]).toMatchObject(['over', [[{ outcome: 'won' }]]]);
});

test('a score that the release stored under its rules keeps its place in the table', async () => {
  const key = 'coinop:scores:scorpion-roundup';
  const [old] = version1[key].entries;
  const storage = memoryStorage();
  storage.setItem(key, JSON.stringify(version1[key]));
  (await mount(ScorpionRoundup, { storage, difficulty: old.difficulty })).endWith(old.score - 7);
  expect(card()).toHaveTextContent('Number 2 in the table');
  expect(JSON.parse(storage.getItem(key)).entries).toContainEqual(old);
});
