import { toTilt } from '../../../src/engine/tilt.js';
import { times, type Point } from '../../../src/engine/math.js';
import type { Run } from '../../../src/engine/run.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { flowTo } from '../../../src/games/coding-wizard/flow.js';
import { bodyAt, survey, TILE_COUNT, tileAt } from '../../../src/games/coding-wizard/land.js';
import { createBug } from '../../../src/games/coding-wizard/spawning.js';
import { DURATION, MAP_TILES, SPECIES } from '../../../src/games/coding-wizard/tuning.js';
import type { BugKind, Types, WorldAction } from '../../../src/games/coding-wizard/types.js';
import { startRun } from '../../support/runs.js';

export type WizardRun = Run<Types>;

export function placeWizard({ state }: WizardRun, at: Point) {
  state.wizard = bodyAt(at);
  state.trail[tileAt(at)] = 1;
  state.flow = flowTo(state.land, tileAt(at));
}

/** A run with no bugs, whose opening grace is over. */
export function emptyRun(props = {}): WizardRun {
  const run = startRun(game, props);
  Object.assign(run.state, { bugs: [], steps: DURATION.grace });
  return run;
}

/** An empty run on grass, or on the terrain given. The wizard is on column 25, row 25. */
export function meadow(terrainAt: (column: number, row: number) => string = () => '.', props = {}) {
  const run = emptyRun(props);
  const tiles = times(TILE_COUNT, (tile) =>
    terrainAt(tile % MAP_TILES, Math.floor(tile / MAP_TILES)),
  );
  run.state.land = survey(tiles.join(''));
  placeWizard(run, run.state.wizard);
  return run;
}

/** Adds a bug at an offset from the wizard, at exactly its kind's speed unless told otherwise. */
export function addBug(run: WizardRun, kind: BugKind, x: number, y: number, changes = {}) {
  const { state, random } = run;
  const bug = createBug(state, kind, { x: state.wizard.x + x, y: state.wizard.y + y }, random);
  state.bugs.push(Object.assign(bug, { speed: SPECIES[kind].speed, age: 0 }, changes));
  return bug;
}

/** Sends actions and takes one step. */
export function act(run: WizardRun, ...actions: WorldAction[]) {
  for (const action of actions) run.send(action);
  return run.step();
}

/** A press and release within one step. */
export function cast(run: WizardRun, x: number, y: number) {
  return act(run, { type: 'aimToward', x, y }, { type: 'stopAiming' });
}

export function steer(run: WizardRun, x: number, y: number) {
  run.send({ type: 'steer', ...toTilt({ x, y }) });
}

export function ofType(events: Types['event'][], wanted: string) {
  return events.filter(({ type }) => type === wanted);
}
