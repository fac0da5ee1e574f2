import type { Playback } from './playback.js';

/** Two slices can meet, and must then leave room for a slow step in the 20 ms that we promise. */
const SLICE_MS = 4;
/** A worker's clock stands still while it computes. */
const MAX_SLICE_STEPS = 20_000;

/** Lets the event loop take a turn. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Plays to the end in short slices. `goesOn` is asked before each step, and false stops it. */
export async function playThrough(playback: Playback, goesOn?: () => boolean): Promise<void> {
  for (;;) {
    // Asked for first, so that its own delay has passed when the slice has.
    const turn = breathe();
    const until = performance.now() + SLICE_MS;
    for (let steps = 0; steps < MAX_SLICE_STEPS && performance.now() < until; steps++) {
      if (goesOn?.() === false) return;
      playback.advance();
      if (playback.isFinished) return;
    }
    await turn;
  }
}
