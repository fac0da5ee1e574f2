import type { GameState } from '../callbacks.js';
import type { Hud } from '../game.js';
import type { Place } from '../storage/records.js';
import type { Settings } from '../storage/settings.js';
import type { Attempt, Result } from './attempt.js';

/** What React shows. It renders again only when something in this has changed. */
export interface Snapshot {
  state: GameState;
  /** Input goes to the game rather than to a menu. */
  isLive: boolean;
  attempt: Attempt;
  place: Place;
  score: number;
  hud: Hud;
  settings: Settings;
  /** The player has asked for a new game, and has yet to confirm it. */
  isAsking: boolean;
  result: Result | null;
}

const texts = new WeakMap<Snapshot, string>();

function textOf(snapshot: Snapshot): string {
  const { attempt, place, ...values } = snapshot;
  return texts.get(snapshot) ?? JSON.stringify(values);
}

/** Returns `before` if nothing that is shown has changed. */
export function freshen(before: Snapshot | undefined, now: Snapshot): Snapshot {
  const text = textOf(now);
  const isSameRun = before?.attempt === now.attempt && before.place === now.place;
  if (isSameRun && textOf(before) === text) return before;
  texts.set(now, text);
  return now;
}
