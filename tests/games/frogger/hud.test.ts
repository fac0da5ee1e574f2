import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/engine/bot.js';
import { createText } from '../../../src/runtime/text.js';
import { createBot } from '../../../src/games/frogger/bot.js';
import { game } from '../../../src/games/frogger/game.js';
import { advance, playBot, startRun } from '../../support/runs.js';
import { emptyRun, finishInterlude, hopHome } from './staging.js';

test('a screen reader hears of each home, one warning of the clock, and what went wrong', () => {
  const run = emptyRun({}, { timeLimit: 10 });
  const text = createText(game.labels, 'en');
  const events = [...hopHome(run, 0), ...finishInterlude(run), ...advance(run, 600)];
  expect(events.flatMap((event) => game.announce?.(event, run.state, text) ?? [])).toEqual([
    'Homes filled: 1.',
    'Seconds left: 5.',
    'Out of time.',
  ]);
});

test('nothing that a HUD shows changes without an event, so no step in between need be looked at', () => {
  const run = startRun(game, { lives: 9 });
  const shown = () => JSON.stringify([game.hud(run.state, {}), { ...run.status, over: false }]);
  const seen = new Set();
  let before = shown();
  playBot(run, createBot, {
    skill: SKILLS.expert,
    maxSteps: 12_000,
    until(events) {
      if (events.length === 0) expect(shown()).toBe(before);
      for (const { type } of events) seen.add(type);
      before = shown();
    },
  });
  expect([...seen]).toEqual(expect.arrayContaining(['lifeLost', 'homed', 'levelUp', 'extraLife']));
});
