import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { CodingWizard } from '../../src/index.js';
import { sessions } from '../support/drive.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.getByRole('button', { name });
const click = (name) => user.click(button(name));
const world = () => sessions.at(-1).attempt.run.state;
const terrain = () => world().land.terrain;

test('a map from the title outlasts a change of difficulty or rule, but not its run', async () => {
  const { rerender } = render(<CodingWizard storage={null} storageKey="dealt" />);
  const maps = [terrain()];
  await click('New map');
  maps.push(terrain());
  await user.keyboard('b');
  const chosen = terrain();
  expect(new Set([...maps, chosen]).size).toBe(3);

  await click('Hard');
  expect([world().difficulty, terrain()]).toEqual(['hard', chosen]);
  rerender(<CodingWizard storage={null} storageKey="dealt" lives={5} />);
  await click('Play');
  expect([world().lives, terrain()]).toEqual([5, chosen]);

  sessions.at(-1).tick();
  for (const name of ['Pause', 'Quit']) await click(name);
  expect(terrain()).toBe(maps[0]);
});

test('with a seed the title offers none, and drops one that was chosen before it', async () => {
  const { rerender } = render(<CodingWizard storage={null} />);
  const usual = terrain();
  await click('New map');
  rerender(<CodingWizard storage={null} seed="contest" />);
  expect(button('New map').getAttribute('aria-disabled')).toBe('true');
  await click('New map');
  await user.keyboard('b');
  expect(terrain()).toBe(usual);
});
