// Holds a run against its ticket and its board. The cheap checks come first.
import { refusalFor } from '../../engine/replay/refusal.js';
import { checkTerms, type Replay } from '../../engine/replay/terms.js';
import { unseal } from '../../engine/replay/unseal.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { prove } from '../prove.js';
import type { Proved } from '../verdict.js';
import type { Board } from './boards.js';
import type { Context } from './context.js';
import { Denial, deny } from './denial.js';
import { BURST } from './limits.js';
import { boardsFor, differencesOf, openOneOf, spell } from './tables.js';
import type { Ticket } from './tickets.js';

/** Two servers' clocks differ, and a page's runs a little fast or slow. */
const CLOCK_SKEW_MS = 1000;
const CLOCK_DRIFT = 0.002;
/** Replaying this much counts as one more request, so that long runs cannot be sent over and over. */
const STEPS_A_REQUEST = 4 * 60 * STEPS_PER_SECOND;

function boardOf({ boards, now }: Context, { table, isDaily, expiresAt }: Ticket): Board {
  const board = openOneOf(boardsFor(boards, { ...table, daily: isDaily }), now);
  if (board instanceof Denial) throw board;
  if (now >= expiresAt) deny('expired', `This ticket expired at ${new Date(expiresAt).toJSON()}.`);
  return board;
}

function openReplay(text: string, { table, seed }: Ticket, { rules }: Board): Replay {
  const claim = unseal(text);
  const insistOn = (run: Partial<typeof table>): void => {
    const [difference] = differencesOf({ ...table, seed, ...run }, { ...table, seed });
    if (difference) deny('mismatch', spell(difference, 'in this run', 'on its ticket'));
  };
  insistOn({ game: claim.game, rulesVersion: claim.rulesVersion });
  const replay = checkTerms(claim, rules);
  insistOn({ difficulty: replay.options.difficulty, variant: replay.variant, seed: replay.seed });
  return replay;
}

function checkLength({ durationMs }: Replay, elapsedMs: number): void {
  if (durationMs > elapsedMs * (1 + CLOCK_DRIFT) + CLOCK_SKEW_MS) {
    deny('too-soon', `This run lasts ${durationMs} ms, but its ticket is ${elapsedMs} ms old.`);
  }
}

/** It rejects with a `Denial`. */
export async function judgeRun(
  context: Context,
  playerId: string,
  ticket: Ticket,
  text: string,
): Promise<[Replay, Proved<string, object>]> {
  const { now, charge, inTurn } = context;
  const board = boardOf(context, ticket);
  try {
    const replay = openReplay(text, ticket, board);
    checkLength(replay, now - ticket.issuedAt);
    charge(playerId, Math.min(Math.floor(replay.lastStep / STEPS_A_REQUEST), BURST / 2), now);
    const proved = await inTurn(() => prove(replay));
    if (proved.assisted && !board.allowAssisted) {
      deny('assisted', 'This run used slow speed or a hint, and its board has no allowAssisted.');
    }
    if (!Number.isFinite(proved.score)) deny('illegal', 'This run’s score is not a number.');
    return [replay, proved];
  } catch (cause) {
    throw cause instanceof Denial ? cause : new Denial('illegal', refusalFor(cause).message);
  }
}
