import { times } from '../../src/engine/math.js';
import { STEPS_PER_SECOND, type Difficulty } from '../../src/engine/rules.js';
import { loadGame } from '../support/record.js';
import { playBot, startRun } from '../support/runs.js';
import { loadBalance, loadPlayers } from './players.js';

/** A run is stopped here. */
export const MAX_SECONDS = 10 * 60;
export const OPENING_SECONDS = 120;

/** One run under the standard rules. Times are in seconds. */
export interface Trial {
  seconds: number;
  score: number;
  level: number;
  isOver: boolean;
  firstLoss: number;
  /** The longest wait for something new, within the opening. */
  lull: number;
}

export interface Pairing {
  id: string;
  player: string;
  difficulty: Difficulty;
}

/** Plays the seeds from 0. */
export async function playTrials(
  { id, player, difficulty }: Pairing,
  seeds: number,
  maxSeconds = MAX_SECONDS,
) {
  const [game, { sights }, players] = await Promise.all([
    loadGame(id),
    loadBalance(id),
    loadPlayers(id),
  ]);
  const { create } = players.find(({ name }) => name === player)!;

  return times(seeds, (seed): Trial => {
    const run = startRun(game, { seed, difficulty });
    const seen = new Set();
    let [steps, seconds, newAt, lull, firstLoss] = [0, 0, 0, 0, Infinity];
    playBot(run, (_skill, random) => create(random), {
      seed: `bot ${seed}`,
      maxSteps: maxSeconds * STEPS_PER_SECOND,
      until(events) {
        seconds = ++steps / STEPS_PER_SECOND;
        if (events.some(({ type }) => type === 'lifeLost'))
          firstLoss = Math.min(firstLoss, seconds);
        if (seconds > OPENING_SECONDS) return false;
        const known = seen.size;
        seen.add(`level ${run.state.level}`);
        for (const sight of sights(run.state, events)) if (sight) seen.add(sight);
        lull = Math.max(lull, seconds - newAt);
        if (seen.size > known) newAt = seconds;
        return false;
      },
    });
    const { score, level, over } = run.status;
    return { seconds, score, level, isOver: over, firstLoss, lull };
  });
}
