import { Component, useState } from 'react';
import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Frogger, Game2048 } from '../../src/index.js';
import { components } from '../support/components.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { loaded, mountGame } from '../support/mount.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));

function Form({ children }) {
  const [text, setText] = useState('');
  return (
    <label>
      {children}
      <input value={text} onChange={(event) => setText(event.target.value)} />
    </label>
  );
}

/** The code for the host's screens is fetched only by a page that has some. */
async function open(Game, props) {
  const game = mountGame(Game, props);
  await loaded();
  return game;
}

/** Long enough for keys to be meant for the result. */
const waitOutMashing = () => vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3000);

describe.each(GAMES)('$name', ({ name }) => {
  const mount = (props) => open(components[name], props);

  test('the host’s screens take the place of ours, and drive a whole run', async () => {
    const seen = {};
    const own = (screenName, method) => (given) => {
      seen[screenName] = given;
      return <button onClick={given[method]}>{`My ${screenName}`}</button>;
    };
    const screens = {
      title: own('title', 'start'),
      hud: own('hud', 'pause'),
      paused: own('paused', 'finish'),
      result: own('result', 'restart'),
    };
    const { root, score, calls, ref } = await mount({ screens, muted: true });
    const ours = () => root.querySelector('.coinop-menu, .coinop-hud');
    expect([ours(), seen.title.best, seen.title.result]).toEqual([null, 0, null]);
    await click('My title');
    await score();
    expect(seen.hud.score).toBe(ref.current.getStatus().score);
    await click('My hud');
    expect([ours(), root.dataset.state]).toEqual([null, 'paused']);
    await click('My paused');
    const [result] = calls('onGameOver');
    expect(ours()).toBeNull();
    expect(seen.result).toEqual({
      ...ref.current.getStatus(),
      ...ref.current,
      verification: 'practice',
      verified: null,
      best: result.score,
      result,
    });
    expect(button('My result').closest('.coinop')).toBeNull();
    await click('My result');
    expect([root.dataset.state, calls('onError')]).toEqual(['playing', []]);
  });

  test('focus moves into a screen, whose keys are the host’s, and no game key dismisses it', async () => {
    const onKeyDown = vi.fn();
    const result = () => (
      <div onKeyDownCapture={onKeyDown}>
        <Form>Email</Form>
      </div>
    );
    const { command, root } = await mount({ screens: { result, paused: () => <p>Resting</p> } });
    command('start');
    command('pause');
    await user.keyboard('pn{Enter} {Escape}');
    expect(screen.getByText('Resting').parentElement).toHaveFocus();
    command('finish');
    await loaded();
    waitOutMashing();
    await user.keyboard('n{Enter} ');
    await user.tab();
    await user.keyboard('pam news{Backspace}');
    expect(screen.getByLabelText('Email')).toHaveValue('pam new');
    expect([root.dataset.state, onKeyDown.mock.calls.length]).toEqual(['over', 9]);
  });
});

test.each(['result', 'resultFooter', 'hud'])(
  'a field in %s keeps its text and its focus while the parent renders',
  async (name) => {
    const screens = (count) => ({ [name]: () => <Form>Note {count}</Form> });
    const { command, update, root } = await open(Game2048, { screens: screens(0) });
    command('start');
    if (name !== 'hud') command('finish');
    waitOutMashing();
    const { state } = root.dataset;
    await user.click(screen.getByLabelText('Note 0'));
    for (const [count, letter] of [...'wand'].entries()) {
      await user.keyboard(letter);
      update({ screens: screens(count + 1) });
    }
    expect(screen.getByLabelText('Note 4')).toHaveValue('wand');
    expect(root.dataset.state).toBe(state);
  },
);

test('a footer is inside our result, and outlasts a look at the high scores', async () => {
  const { command, finish } = await open(Frogger, {
    screens: { resultFooter: () => <Form>Email</Form> },
  });
  command('start');
  expect(screen.queryByLabelText('Email')).toBeNull();
  await finish();
  waitOutMashing();
  await user.type(
    within(screen.getByRole('group', { name: 'Game over' })).getByLabelText('Email'),
    'ada',
  );
  await click('High scores');
  await click('Back');
  expect(screen.getByLabelText('Email')).toHaveValue('ada');
  expect(screen.getByLabelText('Your name')).toHaveValue('');
});

test('keys that are mashed as the run ends press nothing of the host’s', async () => {
  const result = ({ restart }) => (
    // eslint-disable-next-line jsx-a11y/no-autofocus
    <button autoFocus onClick={restart}>
      Again
    </button>
  );
  const { command, root } = await open(Frogger, { screens: { result } });
  command('start');
  command('finish');
  expect(button('Again')).toHaveFocus();
  await user.keyboard(' {Enter}');
  expect(root.dataset.state).toBe('over');
  waitOutMashing();
  await user.keyboard('{Enter}');
  expect(root.dataset.state).toBe('playing');
});

test('a screen takes no focus from elsewhere on the page', async () => {
  const { command, root } = await open(Frogger, {
    screens: { title: () => 'Hello', result: () => 'Bye' },
  });
  expect(document.body).toHaveFocus();
  command('start');
  act(() => root.blur());
  command('finish');
  expect(document.body).toHaveFocus();
});

test('a button in the host’s HUD leaves the game its keys, and the HUD is given each second', async () => {
  const frames = takeOverFrames();
  const times = new Set();
  const hud = ({ elapsedMs }) => times.add(elapsedMs) && <button>Mine</button>;
  const { command, ref } = await open(Frogger, { screens: { hud } });
  command('start');
  frames.run(125);
  expect([...times]).toEqual([0, 1000, 2000]);
  await click('Mine');
  await user.keyboard('{ArrowUp}');
  frames.run(20);
  expect(ref.current.getStatus().stats.hops).toBe(1);
});

test.each(['result', 'resultFooter'])(
  'what %s throws is the host’s, and the score is already saved',
  async (name) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    class Catcher extends Component {
      state = {};
      static getDerivedStateFromError = (error) => ({ error });
      render() {
        return this.state.error?.message ?? <Frogger {...this.props} ref={this.props.handle} />;
      }
    }
    const Guarded = ({ ref, ...props }) => <Catcher {...props} handle={ref} />;
    const broken = () => {
      throw new Error('My mistake');
    };
    const { command, finish, stored, calls, container } = await open(Guarded, {
      screens: { [name]: broken },
    });
    command('start');
    await finish();
    expect(container).toHaveTextContent('My mistake');
    expect([stored().length, calls('onGameOver').length, calls('onError')]).toEqual([1, 1, []]);
  },
);

test('a screen that is no function is named, and ours stands', async () => {
  const { calls } = await open(Frogger, {
    screens: { title: 'Hello', gameOver: () => null, hud: null },
  });
  expect(calls('onError').map(({ message }) => message.slice(0, 27))).toEqual([
    'screens.title is "Hello", b',
    'screens.gameOver is unknown',
  ]);
  expect(button('Play')).toBeVisible();
});

test('an Escape that a script sends to the document still pauses', () => {
  const { command, root } = mountGame(Frogger);
  command('start');
  fireEvent.keyDown(document, { key: 'Escape' });
  expect(root.dataset.state).toBe('paused');
});

test.each([
  ['clicked', (field) => user.click(field)],
  ['tabbed to', () => user.tab()],
])('a field that is %s takes every letter at once', async (_how, reach) => {
  const { command } = await open(Frogger, { screens: { result: () => <Form>Email</Form> } });
  command('start');
  command('finish');
  await reach(screen.getByLabelText('Email'));
  await user.keyboard('anna@b.co');
  expect(screen.getByLabelText('Email')).toHaveValue('anna@b.co');
});
