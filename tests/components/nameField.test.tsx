import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { createGame } from '../../src/index.js';
import { tally } from '../support/tally.js';

const user = userEvent.setup({ delay: null });
const storedName = () => JSON.parse(localStorage.getItem('coinop:scores:tally')).entries[0].name;

async function reachField() {
  const [Game, ref, onKeyDown] = [createGame(tally()), createRef(), vi.fn()];
  render(
    <div role="presentation" onKeyDown={({ key }) => onKeyDown(key)}>
      <Game ref={ref} limit={1} />
    </div>,
  );
  act(() => ref.current.start());
  await vi.dynamicImportSettled();
  await user.keyboard('w');
  const field = screen.getByLabelText('Your name');
  await user.click(field);
  return { field, hostHeard: () => onKeyDown.mock.calls.flat() };
}

test.each([
  ['paste', ' Christopher Lee', 'Christopher '],
  ['keyboard', ' Christopher Lee', 'Christopher '],
  ['keyboard', '  Ada Lee', 'Ada Lee'],
])('by %s, "%s" is shown as it is stored', async (method, given, expected) => {
  const { field } = await reachField();
  await user[method](given);
  expect([field.value, storedName()]).toEqual([expected, expected]);
});

test('Enter leaves the field, unless it is an input method’s', async () => {
  const { field, hostHeard } = await reachField();
  fireEvent.keyDown(field, { key: 'Enter', keyCode: 229 });
  fireEvent.keyDown(field, { key: 'Enter', isComposing: true });
  expect(field).toHaveFocus();
  expect(hostHeard()).toEqual([]);
  await user.keyboard('{Enter}');
  expect(screen.getByRole('application')).toHaveFocus();
  expect(screen.getByRole('application')).toHaveAttribute('data-state', 'over');
});

test('the host hears only the keys that type nothing', async () => {
  const { field, hostHeard } = await reachField();
  await user.keyboard('a{ArrowLeft}{Backspace}');
  fireEvent.keyDown(field, { key: '@', ctrlKey: true, altKey: true });
  await user.keyboard('{Meta>}k{/Meta}{Escape}{Tab}');
  expect(hostHeard()).toEqual(['Meta', 'k', 'Escape', 'Tab']);
});
