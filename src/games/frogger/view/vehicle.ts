import type { Point } from '../../../engine/math.js';
import type { Picture } from '../art/picture.js';
import { BEAM_REACH, headlights, vehicle } from '../art/vehicles.js';
import type { Vehicle } from '../types.js';
import type { Stage } from './stage.js';

/** A vehicle and the light that it throws, as one picture, which is quicker to copy than two. */
function withBeams({ spriteOf, sky }: Stage, body: Picture, way: number): Picture {
  return {
    ...headlights,
    key: `lit ${body.key} ${sky}`,
    width: body.width + BEAM_REACH,
    paint(pen) {
      const { width, height } = pen.canvas;
      const copy = (part: Picture, isOnRight: boolean): void => {
        const sprite = spriteOf(part, 0, way);
        pen.drawImage(sprite, isOnRight ? width - sprite.width : 0, (height - sprite.height) >> 1);
      };
      pen.resetTransform();
      copy(body, way < 0);
      copy(headlights, way > 0);
    },
  };
}

export function drawVehicle(
  stage: Stage,
  kind: Vehicle,
  { x, y }: Point,
  way: number,
  opacity: number,
): void {
  const body = vehicle(kind);
  const ahead = stage.isLit ? (way * BEAM_REACH) / 2 : 0;
  stage.show(ahead ? withBeams(stage, body, way) : body, { x: x + ahead, y }, { way, opacity });
}
