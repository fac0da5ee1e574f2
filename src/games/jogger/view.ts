import type { Pen } from '../../runtime/drawing/canvas.js';
import { fade, shade } from '../../runtime/drawing/colour.js';
import { showBanner, Effects } from '../../runtime/drawing/effects.js';
import { onDemand } from '../../runtime/drawing/onDemand.js';
import { oval } from '../../runtime/drawing/shapes.js';
import { stampCentred } from '../../runtime/drawing/sprites.js';
import type { View } from '../../runtime/drawing/view.js';
import { paintCity } from './art/city.js';
import { SHADOW } from './art/palette.js';
import { nameOfRun } from './hud.js';
import { CITY, PICKUPS, RUN } from './tuning.js';
import type { City, Types } from './types.js';
import { AREA, react } from './view/feedback.js';
import { drawJogger, drawTape } from './view/jogger.js';
import { drawBadge, type Scene } from './view/sprites.js';
import { drawStrip, STRIP_HEIGHT } from './view/strip.js';
import { drawVehicle, drawWarning } from './view/traffic.js';

/** Steps over which one city fades out, and the next in. */
const FADE_STEPS = 14;

/** Every city is painted over the last, so that the sprite cache does not grow. */
function drawCity(city: City, frame: Scene): void {
  const paint = (pen: Pen): void => paintCity(pen, frame.palette, city);
  // Even a rounding error in the pen's position would make a smoothed copy a slow one.
  frame.pen.imageSmoothingEnabled = false;
  frame.stamp(frame.sprite('city', CITY.size, CITY.size, paint, city), 0, 0);
  frame.pen.imageSmoothingEnabled = true;
}

export function createView(): View<Types> {
  const effects = new Effects();
  const loadDecorations = onDemand(() => import('./view/decorations.js'));
  let namedLevel = 0;

  return {
    onEvent(event, state, frame) {
      loadDecorations()?.decorate(effects, event, state, frame);
      react(effects, event, frame);
    },

    draw(state, frame) {
      if (!frame.isTitle) loadDecorations();
      const { phase, clock, level, vehicles, tally } = state;
      const { pen, palette, display, text } = frame;
      if (!frame.isTitle && namedLevel !== level) {
        namedLevel = level;
        showBanner(effects, frame, AREA, nameOfRun(level, display.units, text));
      }

      pen.save();
      pen.translate(...frame.snap(0, STRIP_HEIGHT));
      effects.applyShake?.(frame);
      drawCity(state.city, frame);
      drawTape(state, frame);
      for (const { kind, x, y, stepsLeft } of state.pickups) {
        const bob = frame.reducedMotion ? 0 : Math.sin(frame.time * 4 + x) * 2;
        stampCentred(frame, 'shadow', { x: x + 3, y: y + 4 }, [34], (art) =>
          oval(art, SHADOW, 0, 0, 16),
        );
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
