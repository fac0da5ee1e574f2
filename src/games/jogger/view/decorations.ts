import { showBanner } from '../../../runtime/drawing/banner.js';
import { stampCaption } from '../../../runtime/drawing/caption.js';
import { fade, shade } from '../../../runtime/drawing/colour.js';
import { Effects } from '../../../runtime/drawing/effects.js';
import { drawMarker } from '../../../runtime/drawing/marker.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Decorations } from '../../../runtime/drawing/onDemand.js';
import { countdownRing, oval } from '../../../runtime/drawing/shapes.js';
import type { Point } from '../../../engine/math.js';
import { AMBER, INK, WHITE } from '../art/palette.js';
import { nameOfRun } from '../hud.js';
import { CITY, PASS, RUN } from '../tuning.js';
import type { Jog, JogEvent, Types } from '../types.js';
import { BANNER, react } from './feedback.js';
import type { Scene } from './sprites.js';
import { drawTape } from './tape.js';

interface JogDecorations extends Decorations<Types> {
  drawTape: typeof drawTape;
  /** `at` is where the jogger is drawn. */
  draw(state: Jog, frame: Scene, at: Point): void;
}

/** Steps over which one city fades out, and the next in. */
const FADE_STEPS = 14;

/** The figure, about a point a little above the hips. */
const FIGURE = { lift: 5, radius: 25 };
const TAG = { offset: 22, radius: 12 };

function throwConfetti(effects: Effects, frame: Scene): void {
  const { pen, palette } = frame;
  for (const x of [0.2, 0.5, 0.8]) {
    addBurst(
      effects,
      frame,
      { x: CITY.size * x, y: 90 },
      {
        colours: [palette.bus, palette.bonus, palette.car, AMBER, WHITE],
        count: 36,
        reach: 170,
        size: 10,
        seconds: 2,
        fall: 330,
        paint: (size, index) =>
          pen.fillRect(0, 0, size * Math.sin(frame.time * 9 + index), size * 0.7),
      },
    );
  }
}

/** Answers an event with particles and shake. */
function decorate(effects: Effects, event: JogEvent, { jogger }: Jog, frame: Scene): void {
  const { palette } = frame;
  const sparks = (at: Point, colour: string, count: number): void =>
    addBurst(effects, frame, at, {
      colours: [colour, WHITE],
      count,
      reach: 14 + count * 2,
      size: 6,
    });

  switch (event.type) {
    case 'cornered':
    case 'stopped':
      return sparks({ x: jogger.x, y: jogger.y + 10 }, palette.pavement, 3);
    case 'appeared':
    case 'collected':
      return sparks(event.at, palette.bonus, 10);
    case 'passed':
      return sparks(event.at, palette.bus, 14);
    case 'crashed':
      return sparks(event.at, AMBER, 12);
    case 'shielded':
    case 'lifeLost':
      addShake(effects, frame, 6);
      return sparks(jogger, event.type === 'shielded' ? palette.bonus : palette.bus, 24);
    case 'finished':
      return throwConfetti(effects, frame);
  }
}

/** A tag at the jogger's heels, with the chain's length and the time left to add to it. */
function drawChain({ chain, chainSteps, phase }: Jog, frame: Scene, { x, y }: Point): void {
  if (!chainSteps || phase !== 'running') return;
  const { pen, palette, text } = frame;
  const at = { x: x + TAG.offset * (x > CITY.size / 2 ? -1 : 1), y: y + TAG.offset };
  oval(pen, INK, at.x, at.y, TAG.radius);
  countdownRing(pen, palette.bus, at, TAG.radius, chainSteps / PASS.chainSteps);
  stampCaption(frame, `×${text(chain)}`, at, TAG.radius + 1, WHITE, TAG.radius * 2);
}

function drawChangeOfCity({ phase, clock, tally }: Jog, { pen, palette }: Scene): void {
  const fromChange = phase === 'resting' ? RUN.rest - clock : clock;
  if (!tally.runsFinished || phase === 'fallen' || fromChange >= FADE_STEPS) return;
  pen.fillStyle = fade(shade(palette.road, -0.65), 1 - fromChange / FADE_STEPS);
  pen.fillRect(0, 0, CITY.size, CITY.size);
}

export function createDecorations(): JogDecorations {
  const effects = new Effects();
  /** Close calls come faster than their words fade, so each takes the last one's place. */
  let praise = new Effects();
  let namedLevel = 0;

  return {
    effects,
    drawTape,
    onEvent(event, state, frame) {
      decorate(effects, event, state, frame);
      if (event.type === 'passed') praise = new Effects();
      const isPraise =
        event.type === 'passed' || (event.type === 'score' && event.reason === 'close-call');
      react(isPraise ? praise : effects, event, state, frame);
    },

    draw(state, frame, { x, y }) {
      const { level, phase, covered } = state;
      const { isTitle, palette, display, text } = frame;
      const player = { x, y: y - FIGURE.lift, radius: FIGURE.radius };
      if (!isTitle && namedLevel !== level) {
        namedLevel = level;
        showBanner(effects, frame, BANNER, nameOfRun(level, display.units, text));
      }
      // Each run starts somewhere new, so each has the marker.
      if (!isTitle && phase === 'running' && !covered) drawMarker(frame, player, palette.player);
      drawChain(state, frame, player);
      drawChangeOfCity(state, frame);
      effects.draw(frame, player);
      praise.draw(frame, player);
    },
  };
}
