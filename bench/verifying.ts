import { readFileSync } from 'node:fs';
import { anyAction } from '../src/engine/lookAhead.js';
import { Random } from '../src/engine/random.js';
import { record } from '../src/engine/replay/record.js';
import { Run } from '../src/engine/run.js';
import { verifyReplay } from '../src/server.js';
import { printTable, spread } from './figures.js';
import { POINTING } from './pointing.js';

/** Verifies a text, and says how long that took and for how long at most the event loop was held. */
async function timed(text: string) {
  let [longestMs, last, isDone] = [0, performance.now(), false];
  function turn() {
    longestMs = Math.max(longestMs, performance.now() - last);
    last = performance.now();
    if (!isDone) setImmediate(turn);
  }
  setImmediate(turn);
  const start = performance.now();
  const verdict = await verifyReplay(text, { rules: [POINTING] });
  const ms = performance.now() - start;
  isDone = true;
  turn();
  if (!verdict.ok) throw new Error(verdict.message);
  return { ms, longestMs, durationMs: verdict.durationMs };
}

/** The first round only warms the compiler up. */
async function inRounds(text: string, rounds: number) {
  const results = [];
  for (let round = 0; round <= rounds; round++) results.push(await timed(text));
  return results.slice(1);
}

/** What the recorder takes to write one action down, in µs, where each is a leap of a pointer. */
function recordingCost(): number {
  const run = new Run(POINTING, { difficulty: 'normal' }, 'seed');
  record(run);
  const random = new Random('hand');
  const actions = Array.from({ length: 20_000 }, () => anyAction(POINTING, random));
  const start = performance.now();
  for (const action of actions) run.onAct(action);
  return ((performance.now() - start) * 1000) / actions.length;
}

/** Like a server, this one process verifies every game, and runs no bot. */
export async function verifying() {
  const rows = [];
  for (const [Replay, text, rounds] of JSON.parse(
    readFileSync(process.env.REPLAYS_FILE!, 'utf8'),
  )) {
    const results = await inRounds(text, rounds);
    rows.push({
      Replay,
      Characters: text.length,
      '× real time': spread(
        results.map(({ ms, durationMs }) => durationMs / ms),
        0,
      ),
      'Longest block, ms': spread(
        results.map(({ longestMs }) => longestMs),
        1,
      ),
    });
  }
  printTable('verifyReplay, in Node', rows);
  printTable('Recording', [
    { 'One action, µs': spread(Array.from({ length: 9 }, recordingCost), 1) },
  ]);
}
