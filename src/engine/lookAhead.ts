import type { CreateBot } from './bot.js';
import { times } from './math.js';
import { Random } from './random.js';
import type { Rules } from './rules.js';

type Action = { type: string };

/** Actions tried for each decision, besides doing nothing. */
const TRIES = 6;
/** How far each is followed, in steps. */
const HORIZON_STEPS = 45;
/** A turn-based move is left on show for this many reaction times. */
const TURN_REACTIONS = 4;

export function anyAction({ actions }: Rules, random: Random): Action {
  const [type, fields] = random.pick(Object.entries(actions));
  const values = Object.entries(fields).map(([name, { count, at }]) => [
    name,
    at(random.integer(0, count - 1)),
  ]);
  return { type, ...Object.fromEntries(values) };
}

/** Plays an action out on a copy of the state. Lasting longer comes first, and scoring second. */
function worthOf(rules: Rules, from: unknown, action: Action | null): [number, number] {
  const state: unknown = JSON.parse(JSON.stringify(from));
  const context = { random: new Random('guess'), emit() {} };
  const livesBefore = rules.status(state).lives ?? 0;
  function isWell(): boolean {
    const { over, won, lives } = rules.status(state);
    return (!over || Boolean(won)) && (lives ?? 0) >= livesBefore;
  }

  if (action) rules.act(state, action, context);
  let steps = 0;
  for (; steps < HORIZON_STEPS && isWell(); steps++) {
    if (!rules.status(state).over) rules.tick?.(state, context);
  }
  return [steps, rules.status(state).score];
}

/** A bot for a game that has none: it tries a few of the declared actions, and takes the best. */
export function lookAhead(rules: Rules): CreateBot {
  return ({ reactionSteps }, random) => {
    const stepsPerDecision = reactionSteps * (rules.tick ? 1 : TURN_REACTIONS);
    const tries = Object.keys(rules.actions).length > 0 ? TRIES : 0;
    let waited = 0;
    return (state, send) => {
      if (++waited < stepsPerDecision) return;
      waited = 0;
      const tried = times(tries, () => anyAction(rules, random));
      // Of equals the first is taken, so with nothing to gain it mostly waits, and sometimes wanders.
      const prefersWaiting = rules.tick && random.chance(0.7);
      const [best] = (prefersWaiting ? [null, ...tried] : [...tried, null])
        .map((action) => ({ action, worth: worthOf(rules, state, action) }))
        .sort((a, b) => b.worth[0] - a.worth[0] || b.worth[1] - a.worth[1]);
      if (best?.action) send(best.action);
    };
  };
}
