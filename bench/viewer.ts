import { SKILLS } from '../src/engine/bot.js';
import { Random } from '../src/engine/random.js';
import { Tab } from '../tests/browser/support/tab.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { botReplay } from '../tests/support/replays.js';
import { printTable, spread } from './figures.js';

const TEN_MINUTES = 36_000;
const SEEKS = 40;
const MOVES_TIMED = 200;

/** Props under which the bot lasts. */
const LASTING = {
  '2048': { size: 5, roundSeconds: 600 },
  'scorpion-roundup': { maxEscapes: 99, catchesPerLevel: 60 },
  frogger: { lives: 99 },
  jogger: { difficulty: 'easy' },
  'coding-wizard': { lives: 9, difficulty: 'easy' },
};

async function tenMinutesOf(id: string, realTime: boolean): Promise<string> {
  for (let attempt = 0; attempt < 20; attempt++) {
    const props = { seed: `bench ${attempt}`, ...LASTING[id] };
    const { run, text } = await botReplay(
      id,
      props,
      TEN_MINUTES,
      realTime ? SKILLS.perfect : SKILLS.expert,
    );
    if (run.steps === TEN_MINUTES) return text;
  }
  throw new Error(`No run of ${id} lasted ten minutes`);
}

/** Runs in the page. A read of one pixel makes the browser finish its drawing. */
async function timeSeeks(notches: number[]) {
  const [bar, canvas] = ['input', 'canvas'].map((name) => box.querySelector(name));
  const finishDrawing = () => canvas.getContext('2d').getImageData(0, 0, 1, 1);
  // A canvas's first read has a cost of its own.
  finishDrawing();
  const times = [];
  for (const notch of notches) {
    await harness.clock.paint();
    const start = performance.now();
    bar.value = notch;
    bar.dispatchEvent(new Event('input', { bubbles: true }));
    finishDrawing();
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page. Each move is taken back, so that the board is as full at every count. */
async function timeMoves([counts, timed]) {
  const { handle, session } = harness.game;
  handle.start();
  const { run } = session.attempt;
  const times = [];
  for (const count of counts) {
    while (run.steps < count) {
      run.send(run.steps % 2 ? { type: 'undo' } : { type: 'move', direction: 'left' });
      run.step(false);
    }
    const ms = [];
    for (let move = 0; move < timed; move++) {
      await harness.clock.wait(1);
      const start = performance.now();
      handle.press(move % 2 ? 'undo' : 'right');
      ms.push(performance.now() - start);
    }
    times.push(ms.reduce((sum, each) => sum + each) / timed);
  }
  const start = performance.now();
  handle.finish();
  return [...times, performance.now() - start];
}

export async function viewer({ browser, url }) {
  const random = new Random('seeks');
  const rows = [];
  for (const { id, name, realTime } of BUILT_IN_GAMES) {
    const replay = await tenMinutesOf(id, realTime);
    const tab = await Tab.open(browser, url, { width: 640 });
    const start = performance.now();
    await tab.mount(id, { replay });
    await tab.root.locator('[aria-busy=false]').waitFor();
    const loadMs = performance.now() - start;
    await tab.button('Pause').click();
    const notches = Array.from({ length: SEEKS }, () => random.integer(0, 200));
    rows.push({
      Game: name,
      Characters: replay.length,
      'From mount to playing, ms': loadMs.toFixed(0),
      'A seek, drawn, ms': spread(await tab.run(timeSeeks, notches), 0),
    });
    await tab.page.context().close();
  }
  printTable('The viewer, on a run of ten minutes', rows);

  const rounds = [];
  for (let round = 0; round < 5; round++) {
    const tab = await Tab.open(browser, url, { width: 640 });
    await tab.mount('2048', { muted: true });
    // The first count only warms the compiler up.
    rounds.push((await tab.run(timeMoves, [[0, 210, 10_010], MOVES_TIMED])).slice(1));
    await tab.page.context().close();
  }
  const names = ['From move 210', 'From move 10,010', 'Ending that run'];
  printTable(
    '2048, with its board and its moves in localStorage',
    names.map((Move, index) => ({ Move, ms: spread(rounds.map((times) => times[index])) })),
  );
}
