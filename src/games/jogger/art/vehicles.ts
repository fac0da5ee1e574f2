import type { Pen } from '../../../runtime/drawing/canvas.js';
import { shade } from '../../../runtime/drawing/colour.js';
import { box, line, oval, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import { times } from '../../../engine/math.js';
import { VEHICLES } from '../tuning.js';
import type { VehicleKind } from '../types.js';
import { ALERT, AMBER, GLASS, INK, WHITE, type Palette } from './palette.js';

const WINDOW = '#27406b';

/** Wheels, body and lamps. Every vehicle is drawn about its centre, facing right. */
function paintChassis(pen: Pen, kind: VehicleKind, colour: string): void {
  const { length, width } = VEHICLES[kind];
  const [nose, side] = [length / 2, width / 2];
  for (const axle of [-0.6, 0.55]) box(pen, INK, nose * axle - 4, -side - 1.5, 9, width + 3, 2);
  box(pen, shade(colour, -0.55), -nose, -side, length, width, [5, 9, 9, 5]);
  box(pen, colour, 1 - nose, 1 - side, length - 2, width - 2, [4, 8, 8, 4]);
  for (const y of [5.5 - side, side - 5.5]) {
    oval(pen, WHITE, nose - 2.5, y, 2, 2.8);
    box(pen, ALERT, -nose, y - 2, 2, 4, 1);
  }
}

/** `pose` is 0 or 1, for parts that move. */
export const paintVehicle: Record<VehicleKind, (pen: Pen, palette: Palette, pose: number) => void> =
  {
    bus(pen, { bus }) {
      paintChassis(pen, 'bus', bus);
      times(6, (pane) => box(pen, WINDOW, pane * 8.5 - 31, -13, 7, 26, 1.5));
      shape(pen, WINDOW, 'M20-10l8-2q6 12 0 24l-8-2');
      line(pen, GLASS, 1.6, 'M26-8q2 4 2 8');
      box(pen, shade(bus, -0.15), -33, -9.5, 56, 19, 4);
      box(pen, shade(bus, 0.35), -32, -8.5, 54, 17, 3);
      for (const x of [-27, 11]) {
        box(pen, shade(bus, -0.3), x, -4.5, 8, 9, 2);
        box(pen, GLASS, x + 1, -3.5, 6, 7, 1);
      }
      box(pen, shade(bus, -0.3), -14, -6, 20, 12, 3);
      box(pen, WHITE, -13.3, -5.3, 18.6, 10.6, 2.5);
      line(pen, shade(bus, -0.3), 1, 'M-9-3v6m3.3 0v-6m3.4 0v6m3.3 0v-6');
      line(pen, INK, 2, 'M27-15l1-2M27 15l1 2');
    },
    car(pen, { car }) {
      paintChassis(pen, 'car', car);
      box(pen, WHITE, -16, -2, 32, 4);
      box(pen, WINDOW, -13, -8.5, 22, 17, [4, 7, 7, 4]);
      line(pen, GLASS, 1.3, 'M5.5-5q1.5 2 1.5 5');
      box(pen, shade(car, 0.25), -9.5, -7, 12, 14, 3);
      box(pen, WHITE, -9.5, -2, 12, 4);
    },
    sweeper(pen, { park }, pose) {
      for (const y of [-11, 11]) {
        oval(pen, AMBER, 13, y, 7);
        times(8, (bristle) =>
          placed(
            pen,
            13,
            y,
            () => line(pen, INK, 1.3, 'M2 0h6'),
            ((bristle + pose / 2) * TURN) / 8,
          ),
        );
      }
      paintChassis(pen, 'sweeper', WHITE);
      box(pen, shade(park, -0.4), -14, -10, 16, 20, 4);
      line(pen, WHITE, 1.6, 'M-11-5l3 5-3 5m6-10l3 5-3 5');
      shape(pen, WINDOW, 'M8-9l4-1q4 10 0 20l-4-1');
      oval(pen, AMBER, 4.5, 0, 3.2);
    },
  };

/** A road sign whose arrow points right, the way that a vehicle is about to come in. */
export function paintWarning(pen: Pen): void {
  const arrow = 'M-7-12 12 0-7 12z';
  line(pen, WHITE, 8, arrow);
  line(pen, ALERT, 5, arrow);
  shape(pen, ALERT, arrow);
}
