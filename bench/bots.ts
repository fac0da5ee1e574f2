import { DIFFICULTIES } from '../src/engine/rules.js';
import { loadBalance, loadPlayers } from '../tests/balance/players.js';
import { isMet, medianOf, TARGETS, type Results } from '../tests/balance/targets.js';
import { MAX_SECONDS, playTrials, type Pairing, type Trial } from '../tests/balance/trials.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { percentiles, printTable } from './figures.js';
import { pool } from './pool.js';

const SEEDS = Number(process.env.SEEDS ?? 100);

const playAll = pool(import.meta.url, (pairing: Pairing) => playTrials(pairing, SEEDS));

function lengthAndScore(trials: Trial[]) {
  const [seconds, score] = (['seconds', 'score'] as const).map((field) =>
    Math.round(medianOf(trials, field)),
  );
  return `${seconds}${seconds < MAX_SECONDS ? '' : '+'} s, ${score.toLocaleString('en')}`;
}

async function report(id: string, name: string) {
  const [players, { targets = [] }] = await Promise.all([loadPlayers(id), loadBalance(id)]);
  const pairings = players.flatMap(({ name: player }) =>
    DIFFICULTIES.map((difficulty) => ({ id, player, difficulty })),
  );
  const trials = await playAll(pairings);
  const results: Results = {
    of: (player, difficulty) =>
      trials[
        pairings.findIndex((each) => each.player === player && each.difficulty === difficulty)
      ],
    mindless: players.filter(({ isMindless }) => isMindless).map((player) => player.name),
  };
  const byDifficulty = (player: string, show: (trials: Trial[]) => string) => ({
    Player: player,
    ...Object.fromEntries(DIFFICULTIES.map((level) => [level, show(results.of(player, level))])),
  });

  printTable(
    `${name}: median length and score`,
    players.map((player) => byDifficulty(player.name, lengthAndScore)),
  );
  printTable(
    `${name}: the 25th, 50th, 75th and 95th percentiles of the score`,
    players.map((player) =>
      byDifficulty(player.name, (runs) => percentiles(runs.map(({ score }) => score))),
    ),
  );
  const lulls = results.of('newcomer', 'normal').map(({ lull }) => Math.round(lull));
  console.log(`\nThe same percentiles of the newcomer's longest wait, s: ${percentiles(lulls)}`);

  const rows = [...TARGETS, ...targets].map((target) => {
    const measured = target.measure(results);
    return {
      Target: target.name,
      Least: target.least,
      Most: target.most,
      Measured: Number(measured.toFixed(2)),
      Result: isMet(target, measured) ? 'met' : 'MISSED',
    };
  });
  printTable(`${name}: targets, at normal unless named`, rows);
  if (rows.some(({ Result }) => Result !== 'met')) process.exitCode = 1;
}

/** Plays each real-time game with every bot and mindless strategy, and fails on a missed target. */
export async function bots() {
  if (!Number.isInteger(SEEDS) || SEEDS < 1)
    throw new Error('SEEDS must be a whole number from 1.');
  for (const { id, name, realTime } of BUILT_IN_GAMES) if (realTime) await report(id, name);
}
