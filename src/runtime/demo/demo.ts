import { SKILLS, type Bot, type CreateBot } from '../../engine/bot.js';
import { lookAhead } from '../../engine/lookAhead.js';
import { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { watchValue } from '../equality.js';
import { freshId } from '../seeds.js';
import type { Attempt } from '../session/attempt.js';
import type { Session } from '../session/session.js';
import type { OnStep, Source } from '../source.js';

type Demo = Source & { speed: number };

/** A bot's runs under an attempt's rules, one after another. It touches no callback or storage. */
function createDemo(
  { game, options, table }: Attempt,
  onStep: OnStep,
  createBot?: CreateBot,
): Demo {
  function begin(): { run: Run; bot: Bot; stepsSinceEnd: number } {
    const random = new Random(table.seed ?? freshId());
    const run = new Run(game.rules, options, table.seed ?? freshId());
    const bot = (createBot ?? lookAhead(game.rules))(SKILLS.expert, random);
    return { run, bot, stepsSinceEnd: 0 };
  }

  let round = begin();
  return {
    game,
    isTitle: true,
    isFrozen: false,
    speed: 1,
    get run() {
      return round.run;
    },
    step() {
      const { run, bot } = round;
      if (!run.isOver) bot(run.state, (action) => run.send(action));
      else if (++round.stepsSinceEnd > STEPS_PER_SECOND) round = begin();
      onStep(this, round.run.step());
    },
  };
}

/** Returns the function that gives a demo of the session's coming run, while one is wanted. */
export async function followDemo(
  session: Session,
  onStep: OnStep,
): Promise<(isWanted: boolean, isSeen: boolean) => Source | undefined> {
  const bot = await session.game.loadBot?.();
  const hasNewRules = watchValue();
  let demo: Demo | undefined;
  return (isWanted, isSeen) => {
    const { attempt } = session;
    // By value, because a new attempt under the same rules must not restart the demo.
    if (hasNewRules([isWanted, attempt.options, attempt.table.seed])) {
      demo = isWanted ? createDemo(attempt, onStep, bot?.createBot) : undefined;
    }
    if (demo) demo.speed = isSeen ? 1 : 0;
    return demo;
  };
}
