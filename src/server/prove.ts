import { outcomeOf } from '../engine/ending.js';
import { Playback } from '../engine/replay/playback.js';
import { playThrough } from '../engine/replay/slices.js';
import type { Replay } from '../engine/replay/terms.js';
import type { Proved } from './verdict.js';

/** Plays a replay to its end. It rejects with a `Refusal`, or with whatever the rules throw. */
export async function prove(replay: Replay): Promise<Proved<string, object>> {
  const playback = new Playback(replay);
  await playThrough(playback);

  const { game, rules, rulesVersion, seed, variant, endedBy, durationMs } = replay;
  const { status } = playback.run;
  return {
    ok: true,
    game,
    rulesVersion,
    difficulty: replay.options.difficulty,
    seed,
    variant,
    score: status.score,
    level: status.level,
    stats: status.stats,
    outcome: outcomeOf(rules, status, endedBy),
    endedBy,
    durationMs,
    assisted: replay.assisted || Boolean(status.assisted),
  };
}
