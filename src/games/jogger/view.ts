import { penFor } from '../../engine/drawing/canvas.js';
import { fade, shade } from '../../engine/drawing/colour.js';
import { Effects } from '../../engine/drawing/effects.js';
import { oval } from '../../engine/drawing/shapes.js';
import type { View } from '../../engine/drawing/view.js';
import { clamp, type Point } from '../../engine/math.js';
import { paintCity } from './art/city.js';
import { AMBER, SHADOW, WHITE } from './art/palette.js';
import { nameOfRun, wordsFor } from './hud.js';
import { CITY, PICKUPS, RUN } from './tuning.js';
import type { City, Jog, JogEvent, Types } from './types.js';
import { drawJogger, drawTape } from './view/jogger.js';
import { drawBadge, type Scene } from './view/sprites.js';
import { drawStrip, STRIP_HEIGHT } from './view/strip.js';
import { drawVehicle, drawWarning } from './view/traffic.js';

const AREA = { width: CITY.size, height: CITY.size };
/** Steps over which one city fades out, and the next in. */
const FADE_STEPS = 14;
/** How near the edge a floating word may be centred. */
const WORD_MARGIN = 60;

/** Where a word starts to rise from, so that it neither hides the jogger nor leaves the city. */
function inSight({ x, y }: Point): Point {
  const lift = y < WORD_MARGIN * 1.5 ? -WORD_MARGIN : WORD_MARGIN / 2;
  return { x: clamp(x, WORD_MARGIN, CITY.size - WORD_MARGIN), y: y - lift };
}

function throwConfetti(effects: Effects, frame: Scene): void {
  const { pen, palette } = frame;
  for (const x of [0.2, 0.5, 0.8]) {
    effects.burst(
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

function react(effects: Effects, event: JogEvent, { jogger }: Jog, frame: Scene): void {
  const { palette, text } = frame;
  const sparks = (at: Point, colour: string, count: number): void =>
    effects.burst(frame, at, { colours: [colour, WHITE], count, reach: 14 + count * 2, size: 6 });

  const words = wordsFor(event);
  if (words && 'at' in event && event.at) effects.float(frame, inSight(event.at), text(words), 18);
  else if (words) effects.banner(frame, AREA, text(words));

  switch (event.type) {
    case 'score':
      if (event.at)
        effects.float(frame, inSight(event.at), `+${text(event.delta)}`, 18, palette.bus);
      return;
    case 'cornered':
    case 'stopped':
      return sparks({ x: jogger.x, y: jogger.y + 10 }, palette.pavement, 3);
    case 'appeared':
    case 'collected':
      return sparks(event.at, palette.bonus, 10);
    case 'crashed':
      return sparks(event.at, AMBER, 12);
    case 'shielded':
    case 'lifeLost':
      effects.shake(frame, 6);
      return sparks(jogger, event.type === 'shielded' ? palette.bonus : palette.bus, 24);
    case 'finished':
      return throwConfetti(effects, frame);
  }
}

export function createView(): View<Types> {
  const effects = new Effects();
  let painted: { city: City; canvas: HTMLCanvasElement } | undefined;
  let namedLevel = 0;

  /** Every city is painted over the last, so that the sprite cache does not grow. */
  function drawCity(city: City, frame: Scene): void {
    const canvas = frame.sprite('city', CITY.size, CITY.size, () => {});
    if (painted?.city !== city || painted.canvas !== canvas) {
      const pen = penFor(canvas);
      if (pen) paintCity(pen, frame.palette, city);
      painted = { city, canvas };
    }
    frame.stamp(canvas, 0, 0);
  }

  return {
    onEvent: (event, state, frame) => react(effects, event, state, frame),

    draw(state, frame) {
      const { phase, clock, level, vehicles, tally } = state;
      const { pen, palette, display, text } = frame;
      if (!frame.isTitle && namedLevel !== level) {
        namedLevel = level;
        effects.banner(frame, AREA, nameOfRun(level, display.units, text));
      }

      pen.save();
      pen.translate(0, Math.floor(STRIP_HEIGHT * frame.scale) / frame.scale);
      effects.applyShake(frame);
      drawCity(state.city, frame);
      drawTape(state, frame);
      for (const { kind, x, y, stepsLeft } of state.pickups) {
        const bob = frame.reducedMotion ? 0 : Math.sin(frame.time * 4 + x) * 2;
        oval(pen, SHADOW, x + 3, y + 4, 16);
        drawBadge(frame, kind, { x, y: y + bob - 1 }, stepsLeft / PICKUPS.life);
      }
      for (const vehicle of vehicles) drawVehicle(vehicle, frame, phase !== 'running');
      for (const vehicle of vehicles) drawWarning(vehicle, frame);
      drawJogger(state, frame);

      const fromChange = phase === 'resting' ? RUN.rest - clock : clock;
      if (tally.runsFinished && phase !== 'fallen' && fromChange < FADE_STEPS) {
        pen.fillStyle = fade(shade(palette.road, -0.65), 1 - fromChange / FADE_STEPS);
        pen.fillRect(0, 0, CITY.size, CITY.size);
      }
      effects.draw(frame);
      pen.restore();
      drawStrip(state, frame);
      return false;
    },
  };
}
