import type { GameFrame } from 'react-coinop';
import { WAYS, type Cell, type State } from './rules';

export const SIDE = 400;
const HEDGE = 16;
const SHADOW = '#0b2a1838';
export const palette = { grass: '#a5dc6b', hedge: '#2c7a45', snake: '#5b4be8', apple: '#ef3e4a' };

type Frame = GameFrame<keyof typeof palette>;

function dot({ context }: Frame, colour: string, x: number, y: number, radius: number) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

function drawGarden(frame: Frame, size: number) {
  const { context, palette } = frame;
  const cell = (SIDE - 2 * HEDGE) / size;
  context.fillStyle = palette.grass;
  context.fillRect(0, 0, SIDE, SIDE);
  context.fillStyle = '#ffffff24';
  for (let y = 0; y < size; y++) {
    for (let x = y % 2; x < size; x += 2)
      context.fillRect(HEDGE + x * cell, HEDGE + y * cell, cell, cell);
  }
  const bushes = Array.from({ length: 21 }, (_, index) => index * 20);
  const ring = bushes.flatMap((at) => [
    { x: at, y: 2 },
    { x: 2, y: at },
    { x: at, y: SIDE - 2 },
    { x: SIDE - 2, y: at },
  ]);
  for (const { x, y } of ring) dot(frame, SHADOW, x + 1, y + 3, 14);
  for (const { x, y } of ring) dot(frame, palette.hedge, x, y, 14);
  for (const { x, y } of ring) dot(frame, '#ffffff1c', x - 2, y - 2, 8);
  // From here on, one unit is one cell, and whole numbers are the middles of cells.
  context.translate(HEDGE + cell / 2, HEDGE + cell / 2);
  context.scale(cell, cell);
}

function drawApple(frame: Frame, { x, y }: Cell, bob: number) {
  dot(frame, SHADOW, x + 0.05, y + 0.16, 0.38);
  for (const side of [-0.1, 0.1]) dot(frame, frame.palette.apple, x + side, y + bob, 0.34);
  dot(frame, '#ffffff99', x - 0.19, y - 0.11 + bob, 0.08);
  dot(frame, frame.palette.hedge, x + 0.1, y - 0.38 + bob, 0.13);
}

function drawSnake(frame: Frame, { body, tailWas, heading, glide, pace, daze }: State) {
  // The rules jump a whole cell, so each part is drawn short of it by what is left of the glide.
  const lag = Math.max(0, glide - frame.alpha) / pace;
  const path = [...body, tailWas];
  const beads = Array.from({ length: (body.length - 1) * 6 + 1 }, (_, bead) => {
    const along = bead / 6 + lag;
    const [from, to = from] = path.slice(Math.floor(along));
    const radius = 0.43 - 0.24 * (bead / (body.length * 6)) ** 2;
    return {
      x: from.x + (to.x - from.x) * (along % 1),
      y: from.y + (to.y - from.y) * (along % 1),
      radius,
    };
  });
  const [{ x, y }] = beads;
  const [across, down] = WAYS[heading];
  for (const bead of beads) dot(frame, '#0b2a180d', bead.x + 0.06, bead.y + 0.14, bead.radius);
  for (const bead of beads) dot(frame, frame.palette.snake, bead.x, bead.y, bead.radius);
  for (const bead of beads.filter((_, index) => index > 3 && index % 3 === 0)) {
    dot(frame, '#ffffff59', bead.x, bead.y, bead.radius * 0.36);
  }
  dot(frame, frame.palette.apple, x + across * 0.54, y + down * 0.54, 0.09);
  dot(frame, frame.palette.snake, x, y, 0.52);
  for (const side of [-0.25, 0.25]) {
    const eye = { x: x + across * 0.1 + down * side, y: y + down * 0.1 + across * side };
    dot(frame, '#fff', eye.x, eye.y, daze ? 0.27 : 0.2);
    dot(frame, '#1b1740', eye.x + across * 0.06, eye.y + down * 0.06, daze ? 0.05 : 0.11);
  }
}

export function view() {
  let hasEaten = false;
  let crumbs: (Cell & { born: number; angle: number })[] = [];
  return {
    onEvent({ type }: { type: string }) {
      hasEaten ||= type === 'score';
    },
    draw(state: State, frame: Frame) {
      const now = state.steps + frame.alpha;
      for (let count = 0; count < 10 && hasEaten && !frame.reducedMotion; count++) {
        crumbs.push({ ...state.body[0], born: now, angle: Math.random() * Math.PI * 2 });
      }
      hasEaten = false;
      crumbs = crumbs.filter(({ born }) => now - born < 30);

      drawGarden(frame, state.size);
      if (state.apple)
        drawApple(frame, state.apple, frame.reducedMotion ? 0 : Math.sin(now / 12) / 20);
      drawSnake(frame, state);
      for (const { x, y, born, angle } of crumbs) {
        const reach = Math.sqrt(Math.max(0, now - born) / 30) * 1.5;
        dot(
          frame,
          frame.palette.apple,
          x + Math.cos(angle) * reach,
          y + Math.sin(angle) * reach,
          (1.5 - reach) / 6,
        );
      }
    },
  };
}
