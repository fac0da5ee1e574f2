import type { GameState } from '../callbacks.js';
import type { Hud } from '../game.js';
import type { Place } from '../storage/records.js';
import type { Settings } from '../storage/settings.js';
import type { Attempt, Result } from './attempt.js';
import type { Session } from './session.js';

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
  /** All but `attempt` and `place` as text, by which a change is noticed. */
  fingerprint: string;
}

/** Returns the session's present snapshot if nothing that is shown has changed. */
export function takeSnapshot(
  { snapshot: before, game, config, state, attempt, settings }: Session,
  isAsking: boolean,
  result: Result | null,
): Snapshot {
  const { run, place } = attempt;
  const hud = game.hud(run.state, config.display);
  const isLive = state === 'playing' && !hud.prompt;
  const values = { state, isLive, score: run.summary.score, hud, settings, isAsking, result };
  const fingerprint = JSON.stringify(values);
  const isSame =
    before?.attempt === attempt && before.place === place && before.fingerprint === fingerprint;
  return isSame ? before : { ...values, attempt, place, fingerprint };
}
