import { Effects } from '../../../runtime/drawing/effects.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { FIELD, gridOf, tileColour } from '../art.js';
import { sizeOf } from '../board.js';
import type { Moved, Puzzle, PuzzleEvent, Types } from '../types.js';

/** Empty until this module has loaded, since nothing else on the board uses effects. */
export interface Decorations {
  effects?: Effects;
}

const SPARKLING_TILE = 64;

function celebrate(effects: Effects, { merged }: Moved, state: Puzzle, frame: Frame<Types>): void {
  const { tile, centreOf } = gridOf(sizeOf(state.cells));
  for (const cell of merged) {
    const value = state.cells[cell] ?? 0;
    if (value < SPARKLING_TILE) continue;
    const { x, y } = centreOf(cell);
    const colours = [tileColour(value, frame.palette), '#ffffff'];
    const count = Math.log2(value) * 2;
    addBurst(effects, frame, { x, y }, { colours, count, reach: tile * 1.1, size: tile / 9 });
    effects.float(frame, { x, y: y - tile / 3 }, `+${frame.text(value)}`, 10 + tile / 9);
  }
}

export function decorate(
  decorations: Decorations,
  event: PuzzleEvent,
  state: Puzzle,
  frame: Frame<Types>,
): void {
  const effects = (decorations.effects ??= new Effects());
  if (event.type === 'moved') celebrate(effects, event, state, frame);
  if (event.type === 'locked') addShake(effects, frame, 4);
  if (event.type === 'win') {
    const burst = { colours: Object.values(frame.palette), count: 80, reach: 260, size: 12 };
    addBurst(effects, frame, { x: FIELD / 2, y: FIELD / 2 }, { ...burst, seconds: 0.9, fall: 90 });
  }
}
