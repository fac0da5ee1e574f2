import { SKILLS } from '../../src/engine/bot.js';
import { DIRECTIONS } from '../../src/engine/math.js';
import { Random } from '../../src/engine/random.js';
import { Session } from '../../src/runtime/session/session.js';

const MAX_STEPS = 60 * 60 * 20;

/** Every session that has been mounted, oldest first. Tests need them to skip ahead in a run. */
export const sessions: Session[] = [];

const { connect } = Session.prototype;
Session.prototype.connect = function (followers) {
  if (!sessions.includes(this)) sessions.push(this);
  return connect.call(this, followers);
};

function stepUntil(session: Session, isDone: () => boolean, act: (step: number) => void) {
  for (let step = 0; session.state === 'playing' && !isDone(); step++) {
    if (step > MAX_STEPS) throw new Error('The run went on for too long');
    act(step);
    session.tick();
  }
}

/** A game that has no bot of its own has one among its tests. */
export async function botFor({ game }: Session, skill: keyof typeof SKILLS) {
  const { createBot } = await (game.loadBot?.() ?? import(`../games/${game.rules.id}/bot.ts`));
  return createBot(SKILLS[skill], new Random('bot'));
}

/** Lets the bot play, with no frames, until the score reaches `points`. */
export async function scoreAtLeast(session: Session, points: number) {
  const bot = await botFor(session, 'perfect');
  const { run } = session.attempt;
  stepUntil(
    session,
    () => run.status.score >= points || session.attempt.run !== run,
    () => bot(run.state, (action) => session.send(action)),
  );
}

/** Loses as fast as can be: by doing nothing or, in a turn-based game, by going round in circles. */
export function lose(session: Session) {
  const { attempt, game } = session;
  const controller = game.input(
    (action) => session.send(action),
    attempt.run.state,
    session.reportProblem,
  );
  stepUntil(
    session,
    () => session.attempt !== attempt,
    (step) => session.isRealTime || controller.direction(DIRECTIONS[step % 4]),
  );
}

/** Ends the run with a score above 0, whatever losing costs. */
export async function finishWithScore(session: Session) {
  await scoreAtLeast(session, 80);
  lose(session);
}
