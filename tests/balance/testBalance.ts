import { beforeAll, describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/engine/rules.js';
import { expectMedalsToSuit } from '../support/medals.js';
import { loadGame } from '../support/record.js';
import { loadPlayers } from './players.js';
import { medianOf, MINDLESS_PERCENT } from './targets.js';
import { playTrials, type Trial } from './trials.js';

const MINDLESS_SEEDS = 15;

/** Declares what a few seeds can show of a game's balance. `npm run bots` has every target. */
export function testBalance(id: string, seeds: number, difficulties = [...DIFFICULTIES]) {
  describe.each(difficulties)('at %s', (difficulty) => {
    let newcomer: Trial[];
    beforeAll(async () => {
      newcomer = await playTrials({ id, player: 'newcomer', difficulty }, seeds);
    }, 60_000);

    test('a newcomer mostly gets bronze, and rarely gold', async () => {
      const scores = newcomer.map(({ score }) => score);
      expectMedalsToSuit((await loadGame(id)).medals[difficulty], scores);
    });

    test('mindless play ends, with far less than a newcomer scores', async () => {
      const mindless = (await loadPlayers(id)).filter(({ isMindless }) => isMindless);
      expect(mindless.length).toBeGreaterThanOrEqual(3);
      for (const { name: player } of mindless) {
        const trials = await playTrials({ id, player, difficulty }, MINDLESS_SEEDS);
        const percent = (100 * medianOf(trials, 'score')) / medianOf(newcomer, 'score');
        expect(percent, player).toBeLessThanOrEqual(MINDLESS_PERCENT);
        expect(
          trials.filter(({ isOver }) => !isOver),
          player,
        ).toEqual([]);
      }
    });
  });
}
