import { fade, isPale } from '../../../runtime/drawing/colour.js';
import { easeOut } from '../../../runtime/drawing/easing.js';
import { countdownRing, line, oval, placed, TURN } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import { clamp, type Point } from '../../../engine/math.js';
import { along } from '../art/city.js';
import { AMBER, INK, SHADOW, WHITE } from '../art/palette.js';
import { paintRunner, STRIDE_FRAMES, type Stance } from '../art/runner.js';
import { ahead, wrapped } from '../streets.js';
import { CITY, JOGGER, POWER_STEPS } from '../tuning.js';
import type { Jog } from '../types.js';
import { type Scene } from './sprites.js';
import { positionOf } from './traffic.js';

/** In px. */
const STRIDE_LENGTH = 64;
const HALO = 25;
/** In steps. */
const TUMBLE = 28;

function stanceOf({ phase, jogger, covered }: Jog): Stance {
  if (phase !== 'running') return phase === 'resting' ? 'cheering' : 'dazed';
  if (!jogger.isMoving) return 'standing';
  return Math.floor((covered / STRIDE_LENGTH) * STRIDE_FRAMES) % STRIDE_FRAMES;
}

function drawFigure(state: Jog, frame: Scene, { x, y }: Point): void {
  const { phase, clock, jogger, powers, grace } = state;
  const { pen, palette, reducedMotion } = frame;
  const stance = stanceOf(state);
  const heading = typeof stance === 'number' ? jogger.heading : 'down';
  const stamp = (at: Point): void =>
    stampCentred(frame, `runner ${heading} ${stance}`, at, [44, 64], (art) =>
      (frame.skin?.paintRunner ?? paintRunner)(art, palette, heading, stance),
    );

  oval(pen, SHADOW, x + 3, y + 15, 12, 4.5);
  if (phase === 'fallen') {
    const fallen = reducedMotion ? 1 : Math.min(1, (clock + frame.alpha) / TUMBLE);
    const height = Math.sin(fallen * Math.PI);
    const spin = easeOut(fallen) * TURN * 1.22;
    return placed(pen, x, y + 6 - height * 30, () => stamp({ x: 0, y: 0 }), spin, 1 + height / 2);
  }
  if (phase === 'resting') {
    return stamp({ x, y: y + 2 - (reducedMotion ? 0 : Math.abs(Math.sin(frame.time * 7)) * 9) });
  }

  const centre = { x, y: y - 3 };
  if (powers.shield || grace) {
    const plain = isPale(palette.road) ? INK : WHITE;
    const colour = powers.shield ? palette.bonus : plain;
    const left = powers.shield / POWER_STEPS.shield || grace / JOGGER.startGrace;
    oval(pen, fade(colour, 0.3), centre.x, centre.y, HALO);
    countdownRing(pen, colour, centre, HALO, left);
  }
  if (powers.shoes) countdownRing(pen, AMBER, centre, HALO - 4, powers.shoes / POWER_STEPS.shoes);
  stamp({ x, y: y + 2 });
  if (jogger.turn) {
    // Shows the turn that is saved for the next corner.
    const { turn } = jogger;
    stampCentred(
      frame,
      `turn ${turn}`,
      ahead({ ...centre, heading: turn }, HALO + 4),
      [20],
      (art) =>
        along(art, { x: 0, y: 0, heading: turn }, () => {
          line(art, WHITE, 6, 'M-3-5 2 0-3 5');
          line(art, palette.player, 3, 'M-3-5 2 0-3 5');
        }),
    );
  }
}

/** Near an edge, the jogger shows at the opposite one too. Returns where the jogger is. */
export function drawJogger(state: Jog, frame: Scene): Point {
  const at = wrapped(positionOf(state.jogger, state.phase === 'running' ? frame.alpha : 1));
  drawFigure(state, frame, at);
  for (const axis of ['x', 'y'] as const) {
    const over = Math.sign(at[axis] - clamp(at[axis], HALO, CITY.size - HALO));
    if (over) drawFigure(state, frame, { ...at, [axis]: at[axis] - over * CITY.size });
  }
  return at;
}
