import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { CodingWizard } from '../../src/index.js';
import { mountGame } from '../support/mount.js';

test('Coding Wizard’s HUD shows a change at once, those that follow it in a quarter of a second, and all on a pause', () => {
  const { session, command, tick, hud } = mountGame(CodingWizard, { seed: 1 });
  const scoreAfter = (score, steps) => {
    session.attempt.run.state.score = score;
    tick(steps);
    return hud().Score;
  };
  command('start');
  tick(20);
  expect([scoreAfter(5, 1), scoreAfter(6, 14), scoreAfter(7, 1)]).toEqual(['5', '5', '7']);
  expect(scoreAfter(8, 1)).toBe('7');
  command('pause');
  expect(hud().Score).toBe('8');
});

test('while its figures wait, a button of Coding Wizard’s still comes on within five steps', () => {
  const { session, command, tick } = mountGame(CodingWizard, { seed: 1 });
  const { state } = session.attempt.run;
  const special = () => screen.getByRole('button', { name: 'Special' });
  command('start');
  tick(20);
  state.mana = 0;
  tick(1);
  expect(special()).toHaveAttribute('aria-disabled', 'true');
  state.mana = 100;
  tick(4);
  expect(special()).not.toHaveAttribute('aria-disabled', 'true');
});
