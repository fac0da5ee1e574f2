import type { Pen } from '../../runtime/drawing/canvas.js';
import { onDemand } from '../../runtime/drawing/onDemand.js';
import { oval } from '../../runtime/drawing/shapes.js';
import { stampCentred } from '../../runtime/drawing/sprites.js';
import type { View } from '../../runtime/drawing/view.js';
import { paintCity } from './art/city.js';
import { SHADOW } from './art/palette.js';
import { CITY, PICKUPS } from './tuning.js';
import type { City, Types } from './types.js';
import { drawJogger } from './view/jogger.js';
import { drawBadge, type Scene } from './view/sprites.js';
import { drawStrip, STRIP_HEIGHT } from './view/strip.js';
import { drawVehicle, drawWarning } from './view/traffic.js';

/** Every city is painted over the last, so that the sprite cache does not grow. */
function drawCity(city: City, frame: Scene): void {
  const paint = (pen: Pen): void => paintCity(pen, frame.palette, city);
  // Even a rounding error in the pen's position would make a smoothed copy a slow one.
  frame.pen.imageSmoothingEnabled = false;
  frame.stamp(frame.sprite('city', CITY.size, CITY.size, paint, city), 0, 0);
  frame.pen.imageSmoothingEnabled = true;
}

const decorationsForView = /* @__PURE__ */ onDemand(() => import('./view/decorations.js'));

export function createView(): View<Types> {
  const loadDecorations = decorationsForView();

  return {
    onEvent: (event, state, frame) => loadDecorations(state)?.onEvent(event, state, frame),

    draw(state, frame) {
      const decorations = loadDecorations(state, frame.isTitle);
      const { phase, vehicles } = state;
      const { pen } = frame;

      pen.save();
      pen.translate(...frame.snap(0, STRIP_HEIGHT));
      decorations?.effects.applyShake?.(frame);
      drawCity(state.city, frame);
      decorations?.drawTape(state, frame);
      for (const { kind, x, y, stepsLeft } of state.pickups) {
        const bob = frame.reducedMotion ? 0 : Math.sin(frame.time * 4 + x) * 2;
        stampCentred(frame, 'shadow', { x: x + 3, y: y + 4 }, [34], (art) =>
          oval(art, SHADOW, 0, 0, 16),
        );
        drawBadge(frame, kind, { x, y: y + bob - 1 }, stepsLeft / PICKUPS.life);
      }
      for (const vehicle of vehicles) drawVehicle(vehicle, frame, phase !== 'running');
      for (const vehicle of vehicles) drawWarning(vehicle, frame);
      const at = drawJogger(state, frame);
      decorations?.draw(state, frame, at);
      pen.restore();
      drawStrip(state, frame);
      return false;
    },
  };
}
