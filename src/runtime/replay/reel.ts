import { outcomeOf, type Outcome } from '../../engine/ending.js';
import { clamp } from '../../engine/math.js';
import { actionReader, openingCursor } from '../../engine/replay/actions.js';
import { Playback, type Moment } from '../../engine/replay/playback.js';
import { quote, refuse } from '../../engine/replay/refusal.js';
import { playThrough } from '../../engine/replay/slices.js';
import { checkTerms, type Replay } from '../../engine/replay/terms.js';
import { unseal } from '../../engine/replay/unseal.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import type { Game } from '../game.js';

/** A replay that has been played through once, and so is known to be whole. */
export interface Reel {
  /** The version of the game that it was played in. */
  game: Game;
  replay: Replay;
  score: number;
  outcome: Outcome;
  /** The action that dealt another opening on the title screen, if one did. */
  deal: { type: string } | undefined;
  /** How many steps each position is shown for. */
  pace: number;
  /** Each is a new run, so that the view starts afresh too. */
  playbackAt(position: number): Playback;
}

/** A seek replays no more than the steps between two keyframes. Long runs space them out, to save memory. */
const KEYFRAME_STEPS = 5 * STEPS_PER_SECOND;
const MAX_KEYFRAMES = 240;
/** In steps. Turn-based moves go at the player's average pace, but can be seen and do not drag. */
const MOVE_PACE = { fastest: 10, slowest: 30 };

async function versionFor(game: Game, id: string, version: number): Promise<Game> {
  const { rules } = game;
  if (id !== rules.id) refuse('unknown-game', `This replay is of ${quote(id)}, not ${rules.id}.`);
  if (version === rules.version) return game;
  return (
    (await game.loadEarlier?.(version))?.game ??
    refuse('unknown-version', `This is version ${version} of ${id}, not ${rules.version}.`)
  );
}

function paceOf({ durationMs }: Replay, { run, length }: Playback): number {
  const steps = Math.round(((durationMs / length) * STEPS_PER_SECOND) / 1000);
  return run.hasClock ? 1 : clamp(steps, MOVE_PACE.fastest, MOVE_PACE.slowest);
}

function dealOf({ beforeStart, rules }: Game, { bytes }: Replay): Reel['deal'] {
  const cursor = openingCursor();
  const first = beforeStart ? actionReader(bytes, rules.actions, true)(cursor) : undefined;
  return cursor.step === 0 && first?.type === beforeStart ? first : undefined;
}

/**
 * It rejects with a `Refusal`, or with what the rules throw. It stops short once it is not
 * wanted. `onProgress` hears how far it has got, from 0 to 1.
 */
export async function loadReel(
  current: Game,
  text: string,
  isWanted: () => boolean,
  onProgress: (fraction: number) => void,
): Promise<Reel> {
  const claim = unseal(text);
  const game = await versionFor(current, claim.game, claim.rulesVersion);
  const replay = checkTerms(claim, game.rules);
  const rehearsal = new Playback(replay);
  const spacing = Math.max(KEYFRAME_STEPS, Math.ceil(rehearsal.length / MAX_KEYFRAMES));
  const keyframes: Moment[] = [];

  await playThrough(rehearsal, () => {
    const { position, length } = rehearsal;
    if (position === 0 || position % spacing > 0) return isWanted();
    try {
      keyframes[position / spacing] = structuredClone(rehearsal.moment);
    } catch {
      // A state that is not plain data can still be reached from the start.
    }
    onProgress(position / length);
    return isWanted();
  });

  return {
    game,
    replay,
    score: rehearsal.run.status.score,
    outcome: outcomeOf(game.rules, rehearsal.run.status, replay.endedBy),
    deal: dealOf(game, replay),
    pace: paceOf(replay, rehearsal),
    playbackAt(wanted) {
      const position = clamp(Math.round(wanted), 0, rehearsal.length);
      const keyframe = keyframes.findLast((each) => each && each.position <= position);
      const playback = new Playback(replay, keyframe && structuredClone(keyframe));
      while (playback.position < position) playback.advance();
      return playback;
    },
  };
}
