import { defineRules, integer, oneOf, type RandomStream } from 'react-coinop/rules';

export const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
export type Cell = { x: number; y: number };
type Way = keyof typeof WAYS;

/** Steps of 1/60 s for each cell. Every level takes one off, down to `FASTEST`. */
const PACE = { easy: 16, normal: 12, hard: 8 };
const FASTEST = 4;
const APPLES_A_LEVEL = 5;

const levelOf = (apples: number) => 1 + Math.floor(apples / APPLES_A_LEVEL);
const isOn = (cells: Cell[], { x, y }: Cell) => cells.some((cell) => cell.x === x && cell.y === y);

/** A new snake, head first. It waits a second before it sets off. */
function hatch(size: number) {
  const y = Math.floor(size * 0.3);
  const body = [3, 2, 1].map((x) => ({ x, y })).concat({ x: 1, y: y + 1 });
  return { body, tailWas: body[3], heading: 'right' as Way, turns: [] as Way[], wait: 60, daze: 0 };
}

function dropApple(size: number, body: Cell[], random: RandomStream): Cell | null {
  const cells = Array.from({ length: size * size }, (_, at) => ({
    x: at % size,
    y: Math.floor(at / size),
  }));
  const free = cells.filter((cell) => !isOn(body, cell));
  return free[random.integer(0, free.length - 1)] ?? null;
}

export const rules = defineRules({
  id: 'snake',
  version: 1,
  options: { size: integer(8, 40).default(15) },
  actions: { turn: { direction: oneOf(['up', 'down', 'left', 'right']) } },

  create({ size, difficulty }) {
    const snake = hatch(size);
    const apple = { x: size - 3, y: snake.body[0].y } as Cell | null;
    const counts = { steps: 0, score: 0, apples: 0, lives: 3 };
    return { ...snake, ...counts, size, apple, pace: PACE[difficulty], glide: 0 };
  },

  act(state, { direction }) {
    // Two turns can wait, so that a quick U-turn is not lost. A snake cannot reverse.
    const last = state.turns.at(-1) ?? state.heading;
    const isAcross = Math.abs(WAYS[last][0]) !== Math.abs(WAYS[direction][0]);
    if (isAcross && state.turns.length < 2 && !state.daze) state.turns.push(direction);
    if (!state.daze) state.wait = Math.min(state.wait, state.pace);
  },

  tick(state, { random, emit }) {
    state.steps++;
    if (state.glide > 0) state.glide--;
    if (state.daze > 0) {
      if (--state.daze > 0 || state.lives === 0) return;
      Object.assign(state, hatch(state.size));
      state.apple = dropApple(state.size, state.body, random);
    }
    if (--state.wait > 0) return;

    state.heading = state.turns.shift() ?? state.heading;
    const [across, down] = WAYS[state.heading];
    const head = { x: state.body[0].x + across, y: state.body[0].y + down };
    const hitsHedge = [head.x, head.y].some((at) => at < 0 || at >= state.size);
    if (hitsHedge || isOn(state.body.slice(0, -1), head)) {
      state.lives--;
      state.daze = 50;
      return emit({ type: 'lifeLost', cause: hitsHedge ? 'hedge' : 'tail' });
    }

    state.tailWas = state.body[state.body.length - 1];
    state.body.unshift(head);
    if (state.apple && isOn([head], state.apple)) {
      state.score += 10 * levelOf(state.apples++);
      state.apple = dropApple(state.size, state.body, random);
      if (state.apples % APPLES_A_LEVEL === 0) state.pace = Math.max(FASTEST, state.pace - 1);
      emit({ type: 'score', reason: 'apple' });
    } else state.body.pop();
    state.wait = state.glide = state.pace;
  },

  status: ({ score, apples, lives, daze, apple }) => ({
    score,
    lives,
    level: levelOf(apples),
    over: (lives === 0 && daze === 0) || !apple,
    won: !apple,
    stats: { apples },
  }),
});

export type State = ReturnType<typeof rules.create>;
