import { SKILLS } from '../src/engine/bot.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { record } from '../tests/support/record.js';

const BRISK = { ...SKILLS.perfect, reactionSteps: 5 };

/**
 * A bot's run of at least `seconds` in a busy scene. It is recorded beforehand, so that the
 * bot's own thinking is no part of what is measured.
 */
export async function busyRun(id: string, seconds: number) {
  const { busy, realTime } = BUILT_IN_GAMES.find((game) => game.id === id)!;
  for (let attempt = 0; attempt < 50; attempt++) {
    const props = { seed: `bench ${attempt}`, difficulty: 'normal', ...busy };
    const { recording } = await record(id, props, seconds * 60, realTime ? SKILLS.perfect : BRISK);
    if (recording.script.length === seconds * 60) return { props, recording };
  }
  throw new Error(`No run of ${id} lasted ${seconds} s`);
}

/** Starts a recorded run in a tab with a real click, and feeds it its actions until told to stop. */
export async function startRecorded(tab, { props, recording }) {
  await tab.mount(recording.id, props);
  await tab.run((text) => {
    const script = JSON.parse(text);
    const { session } = harness.game;
    const { tick } = session;
    let step = 0;
    function feed() {
      for (const action of script[step++] ?? []) session.send(action);
    }
    if (session.isRealTime) {
      session.tick = () => {
        if (session.state === 'playing') feed();
        tick.call(session);
      };
    } else window.feeder = setInterval(() => session.state === 'playing' && feed(), 1000 / 60);
  }, JSON.stringify(recording.script));
  // By coordinates, because Playwright's search for a button is itself a long task in the page.
  await tab.page.waitForTimeout(500);
  const { x, y } = await tab.run(() => {
    console.timeStamp('play');
    return document.querySelector('.coinop-primary').getBoundingClientRect().toJSON();
  });
  await tab.page.mouse.click(x + 20, y + 20);
  if ((await tab.status()).state !== 'playing') throw new Error(`${recording.id} did not start`);
  return () => tab.run(() => clearInterval(window.feeder));
}
