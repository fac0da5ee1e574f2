import { rules as snake } from '../../../examples/snake/src/rules.js';
import { Random } from '../../../src/engine/random.js';

const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA Space Enter Escape KeyP KeyN KeyM KeyU KeyH KeyE KeyF KeyB Backspace Tab'.split(
    ' ',
  );
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'];
const COMMANDS = 'start start resume resume pause restart quit focus finish'.split(' ');

const LIVE_PROPS = {
  paused: [false, false, false, true],
  pauseOnBlur: [true, false],
  theme: ['light', 'dark', 'plaid'],
  touchControls: [true, false, 'auto'],
  labels: [{ title: '' }, { score: '{oops}' }, 7, undefined],
  keys: [{ up: [] }, { pause: ['w'] }, undefined],
  features: [{ highScores: false }, null],
  playerName: ['<b>', undefined],
  demo: [true, false],
  volume: [0, NaN, '0.5'],
};

/** Reports any canvas call that is given NaN or Infinity. */
function watchDrawing(fault: (message: string) => void) {
  const pen = CanvasRenderingContext2D.prototype;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(pen))) {
    if (typeof original !== 'function' || name === 'constructor') continue;
    pen[name] = function (...given) {
      if (given.some((each) => typeof each === 'number' && !Number.isFinite(each)))
        fault(`${name}(${given})`);
      return original.apply(this, given);
    };
  }
}

/** Throws seeded random input, props, ref calls, resizes and remounts at one game. */
export async function monkey({ id, rule, seed, acts }) {
  const { clock, probes } = harness;
  const random = new Random(`${seed} ${id}`);
  const box = document.getElementById('box');
  const [faults, states, promised, results] = [new Set(), new Set(), [], []];
  const fault = (message) => faults.add(message);
  watchDrawing(fault);
  clock.hold();

  function checkNumbers(value) {
    JSON.stringify(value, (key, each) => {
      if (typeof each === 'number' && !Number.isFinite(each)) fault(`${key} is ${each}`);
      return each;
    });
  }
  const stored = () => JSON.parse(localStorage.getItem(`coinop:scores:${id}`))?.entries ?? [];
  /** A score is either in its table, or below ten others there. */
  function expectKept({ score, difficulty, variant }, tableSeed) {
    const table = stored().filter(
      (e) => e.difficulty === difficulty && e.variant === variant && e.seed === tableSeed,
    );
    const isKept =
      table.some((e) => e.score === score) || table.filter((e) => e.score >= score).length >= 10;
    if (score > 0) promised.push(score);
    if (score > 0 && !isKept) fault(`lost a score of ${score}`);
  }
  const hostProps = () => ({
    muted: true,
    seed,
    onError: ({ kind, message, cause }) => kind === 'props' || fault(`${message} ${cause?.stack}`),
    onScore: () => random.chance(0.01) && game.handle?.[random.pick(COMMANDS)](),
    onGameOver(result) {
      checkNumbers(result);
      expectKept(result, result.seed);
      results.push(result);
    },
  });
  async function remount() {
    const { attempt, isMidRun, isRealTime } = game.session;
    game.unmount();
    if (isMidRun && isRealTime)
      expectKept({ ...attempt.table, ...attempt.run.status }, attempt.table.seed);
    game = await harness.mount(id, hostProps());
  }

  const { verifyReplay } = await import('../../../src/server.js');
  (await harness.mount(id, hostProps())).unmount();
  const outstanding = () => ({ ...probes.outstanding(), frames: clock.pending });
  const before = outstanding();
  let game = await harness.mount(id, hostProps());
  const fire = (target, Type, type, fields) =>
    target?.dispatchEvent(new Type(type, { bubbles: true, cancelable: true, ...fields }));

  const ACTS = [
    [
      30,
      () => {
        const code = random.pick(KEYS);
        const key =
          code === 'Space'
            ? ' '
            : code.replace('Key', '').replace(/^.$/, (letter) => letter.toLowerCase());
        fire(document.activeElement, KeyboardEvent, random.pick(['keydown', 'keydown', 'keyup']), {
          key,
          code,
          repeat: random.chance(0.1),
        });
      },
    ],
    [
      20,
      () =>
        fire(box.querySelector('canvas'), PointerEvent, random.pick(POINTER_EVENTS), {
          pointerId: random.integer(1, 3),
          pointerType: random.pick(['mouse', 'touch']),
          clientX: random.between(-100, 600),
          clientY: random.between(0, 700),
        }),
    ],
    [20, () => clock.frames(random.integer(1, 3), random.pick([0, 4, 17, 100, 5000]))],
    [
      4,
      () =>
        random
          .pick(
            [...box.querySelectorAll('button:not([title*="ull screen"])')].filter(
              (b) => b.textContent !== 'Share',
            ),
          )
          ?.click(),
    ],
    [6, () => game.handle[random.pick(COMMANDS)]()],
    [
      4,
      () => {
        const name = random.pick(Object.keys(LIVE_PROPS));
        game.render({ [name]: random.pick(LIVE_PROPS[name]) });
      },
    ],
    [
      0.6,
      () =>
        game.render(
          random.pick([
            rule,
            { difficulty: random.pick(['easy', 'hard', 'x']) },
            { seed: random.integer(1, 3) },
            { roundSeconds: random.pick([5, null, null]) },
            { replay: random.pick([results.at(-1)?.replay, 'junk', null, null]) },
          ]),
        ),
    ],
    [1, () => (box.style.width = `${random.pick([0, 200, 320, 333.3, 480])}px`)],
    [
      1,
      () =>
        random.pick([
          () => document.getElementById('field').focus(),
          () => dispatchEvent(new Event('pagehide')),
        ])(),
    ],
    [1, () => game.score(3)],
    [0.3, () => game.session.isLive && game.lose()],
    [0.4, remount],
  ];
  const totalWeight = ACTS.reduce((sum, [weight]) => sum + weight, 0);

  for (let count = 0; count < acts && faults.size === 0; count++) {
    let roll = random.between(0, totalWeight);
    await ACTS.find(([weight]) => (roll -= weight) < 0)[1]();
    states.add(game.session.state);
    checkNumbers(game.state);
    if (/NaN|undefined/.test(box.textContent)) fault(`shows "${box.textContent}"`);
  }
  game.unmount();
  for (const result of results) {
    const { ok, rulesVersion, ...verdict } = await verifyReplay(result.replay, { rules: [snake] });
    for (const [name, value] of Object.entries(verdict)) {
      const [found, told] = [value, result[name]].map((each) => JSON.stringify(each));
      if (found !== told) fault(`${name} verifies as ${found}, not ${told}: ${result.replay}`);
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 20));
  return {
    runsVerified: results.length,
    faults: [...faults],
    states: [...states].sort(),
    scoresChecked: promised.length,
    before,
    left: outstanding(),
  };
}
