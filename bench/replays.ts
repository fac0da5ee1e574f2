import { SKILLS } from '../src/engine/bot.js';
import { anyAction } from '../src/engine/lookAhead.js';
import { Random } from '../src/engine/random.js';
import { MAX_STEPS } from '../src/engine/replay/format.js';
import { defineRules, integer } from '../src/rules.js';
import { verifyReplay } from '../src/server.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { botReplay, recordedRun } from '../tests/support/replays.js';
import { printTable, spread } from './figures.js';
import { busyRun } from './scenes.js';

const ROUNDS = 9;
const MINUTE_STEPS = 3600;

const POINTING = defineRules({
  id: 'endless',
  version: 1,
  actions: { point: { x: integer(0, 999), y: integer(0, 999) } },
  create: () => ({ score: 0 }),
  act: (state, { x }) => void (state.score += x),
  tick() {},
  status: ({ score }) => ({ score, over: false }),
});

/** Verifies a text, and says how long that took and for how long at most the event loop was held. */
async function timed(text: string, options?: object) {
  let [longestMs, last, isDone] = [0, performance.now(), false];
  function turn() {
    longestMs = Math.max(longestMs, performance.now() - last);
    last = performance.now();
    if (!isDone) setImmediate(turn);
  }
  setImmediate(turn);
  const start = performance.now();
  const verdict = await verifyReplay(text, options);
  const ms = performance.now() - start;
  isDone = true;
  turn();
  if (!verdict.ok) throw new Error(verdict.message);
  return { ms, longestMs, durationMs: verdict.durationMs };
}

/** The first round only warms the compiler up. */
async function inRounds(text: string, rounds: number, options?: object) {
  const results = [];
  for (let round = 0; round <= rounds; round++) results.push(await timed(text, options));
  return results.slice(1);
}

async function busyMinute(id: string, realTime: boolean) {
  // Five moves a second is as fast as anyone plays 2048.
  if (!realTime) {
    const brisk = { ...SKILLS.perfect, reactionSteps: 3 };
    return (await botReplay(id, { roundSeconds: 60 }, MINUTE_STEPS, brisk)).text;
  }
  return (await botReplay(id, (await busyRun(id, 60)).props, MINUTE_STEPS, SKILLS.perfect)).text;
}

/** As long as a replay can be, in steps and nearly in characters. */
function longestReplay() {
  const { run, recorder, end } = recordedRun(POINTING);
  const random = new Random('hand');
  while (run.steps < MAX_STEPS) {
    if (recorder.hasRoom()) run.send(anyAction(POINTING, random));
    run.step();
  }
  return { text: end(), options: { rules: [POINTING] } };
}

/** What the recorder takes to write one action down, in µs, where each is a leap of a pointer. */
function recordingCost(): number {
  const { run } = recordedRun(POINTING);
  const random = new Random('hand');
  const actions = Array.from({ length: 20_000 }, () => anyAction(POINTING, random));
  const start = performance.now();
  for (const action of actions) run.onAct(action);
  return ((performance.now() - start) * 1000) / actions.length;
}

export async function replays() {
  const rows = [];
  async function measure(Replay: string, text: string, rounds: number, options?: object) {
    const results = await inRounds(text, rounds, options);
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
  for (const { id, name, realTime } of BUILT_IN_GAMES) {
    await measure(`${name}, a busy minute`, await busyMinute(id, realTime), ROUNDS);
  }
  const long = await botReplay(
    'coding-wizard',
    { lives: 9, difficulty: 'easy' },
    10 * MINUTE_STEPS,
    SKILLS.perfect,
  );
  await measure(
    `CodingWizard, ${(long.run.steps / MINUTE_STEPS).toFixed(1)} minutes`,
    long.text,
    3,
  );
  const { text, options } = longestReplay();
  await measure('Two hours of a pointer', text, 3, options);
  printTable('verifyReplay, in Node', rows);
  printTable('Recording', [
    { 'One action, µs': spread(Array.from({ length: ROUNDS }, recordingCost), 1) },
  ]);
}
