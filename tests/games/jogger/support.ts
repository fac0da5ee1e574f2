import type { Direction } from '../../../src/engine/math.js';
import { game } from '../../../src/games/jogger/game.js';
import type { City, Vehicle, VehicleKind } from '../../../src/games/jogger/types.js';
import { vehicleAt } from '../../../src/games/jogger/vehicles.js';
import { startRun } from '../../support/runs.js';

export const LINES = [50, 150, 250, 350, 450];

/** A full grid. The lines at 150 and 350 are through streets, and only they leave the city. */
function gridCity(): City {
  const isThrough = (line: number) => line === 150 || line === 350;
  const junctions = LINES.flatMap((y) =>
    LINES.map((x) => ({
      x,
      y,
      throughStreets: [x, y].filter(isThrough).length,
      exits: [
        (y > 50 || isThrough(x)) && 'up',
        (y < 450 || isThrough(x)) && 'down',
        (x > 50 || isThrough(y)) && 'left',
        (x < 450 || isThrough(y)) && 'right',
      ].filter(Boolean) as Direction[],
    })),
  );
  const gates = [150, 350].flatMap((line): City['gates'] => [
    { x: 0, y: line, heading: 'right' },
    { x: line, y: 0, heading: 'down' },
  ]);
  return { columns: LINES, rows: LINES, junctions, gates, works: [], park: { x: 0, y: 0 } };
}

/** A run in an empty grid city, with the jogger standing unprotected at a junction. */
export function stage(x = 50, y = 50, props = {}) {
  const run = startRun(game, props);
  const { state } = run;
  Object.assign(state, { city: gridCity(), vehicles: [], pickups: [], reading: 0, grace: 0 });
  Object.assign(state.jogger, { x, y, junction: LINES.indexOf(y) * 5 + LINES.indexOf(x) });
  return {
    run,
    state,
    steer: (direction: Direction) => run.send({ type: 'steer', direction }),
    add(kind: VehicleKind, x: number, y: number, heading: Direction, speed = 60): Vehicle {
      const vehicle = { ...vehicleAt({ x, y, heading }, kind, speed), x, y, waiting: 0 };
      state.vehicles.push(vehicle);
      return vehicle;
    },
  };
}

/** A staged run in which only the traffic matters: nothing hurts, and no sweeper comes. */
export function stageTraffic(props = {}) {
  const staged = stage(50, 50, props);
  Object.assign(staged.state, { grace: 1e9, loitering: -1e9 });
  return staged;
}

export function ofType<Event extends { type: string }>(events: Event[], type: Event['type']) {
  return events.filter((event) => event.type === type);
}
