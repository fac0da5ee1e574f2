import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { createGame } from '../../src/index.js';
import { tally } from '../support/tally.js';

const Game = createGame(
  tally({
    controls: { fire: { keys: ['f'] } },
    input: (send) => ({ press: () => send({ type: 'add', amount: 1 }) }),
  }),
);

async function mount(fire) {
  const [ref, onError] = [createRef(), vi.fn()];
  const element = () => <Game ref={ref} keys={{ fire }} onError={onError} />;
  const { rerender } = render(element());
  await act(() => vi.dynamicImportSettled());
  rerender(element());
  const help = screen.getByText('fire', { selector: 'dt' }).nextElementSibling;
  const caps = [...help.children].map(({ textContent }) => textContent);
  act(() => ref.current.start());
  return {
    caps,
    messages: onError.mock.calls.map(([{ kind, message }]) => `${kind}: ${message}`),
    scoreAfter(presses) {
      const root = screen.getByRole('application');
      for (const [key, code] of presses) fireEvent.keyDown(root, { key, code });
      return ref.current.getStatus().score;
    },
  };
}

test.each([
  ['Up', ['↑'], 'ArrowUp/ArrowUp'],
  ['arrowup', ['↑'], 'ArrowUp/ArrowUp'],
  ['space', ['Space'], ' /Space'],
  ['Esc', ['Esc'], 'Escape/Escape'],
  ['Shift', ['Shift'], 'Shift/ShiftLeft|Shift/ShiftRight'],
  ['k ', ['K'], 'k/KeyK'],
  ['w, ArrowUp', ['W', '↑'], 'w/KeyW|ArrowUp/ArrowUp'],
  [[',', ' ', 'F2'], [',', 'Space', 'F2'], ',/Comma| /Space|F2/F2'],
])('%j works, and the help shows %j', async (given, expectedCaps, written) => {
  const presses = written.split('|').map((press) => press.split('/'));
  const { caps, messages, scoreAfter } = await mount(given);
  expect([caps, messages, scoreAfter(presses)]).toEqual([expectedCaps, [], presses.length]);
});

test.each([
  ['Banana', 'f', 'Using the default.'],
  [['x', 'Banana'], 'x', 'It is ignored.'],
])('%j is reported once, and leaves %s working', async (given, key, outcome) => {
  const { caps, messages, scoreAfter } = await mount(given);
  expect(messages).toEqual([
    `props: keys.fire has "Banana", which is not one character, nor an event.code such as "ArrowUp". ${outcome}`,
  ]);
  expect([caps, scoreAfter([[key, '']])]).toEqual([[key.toUpperCase()], 1]);
});
