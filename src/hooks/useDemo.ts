import { useEffect, useMemo, useState } from 'react';
import type { CreateBot } from '../engine/bot.js';
import type { GameTypes } from '../engine/game.js';
import type { Attempt } from '../engine/session/attempt.js';
import { Demo } from '../engine/session/demo.js';
import type { Session } from '../engine/session/session.js';

/** Loads the bot when it is first wanted, and gives a demo under the rules of the coming run. */
export function useDemo(session: Session, attempt: Attempt, isWanted: boolean): Demo | null {
  const [bot, setBot] = useState<{ createBot: CreateBot<GameTypes> } | null>(null);

  useEffect(() => {
    if (!isWanted || bot) return;
    session.game.loadBot().then(setBot, (cause: unknown) => {
      session.report('render', 'The demo could not be loaded.', cause);
    });
  }, [session, isWanted, bot]);

  // By value, because a new attempt under the same rules must not restart the demo.
  const options = JSON.stringify(attempt.options);
  const { seed } = attempt.table;
  return useMemo(() => {
    if (!isWanted || !bot) return null;
    const parsed = JSON.parse(options) as Attempt['options'];
    return new Demo(session.game.rules, parsed, seed, bot.createBot);
  }, [session, isWanted, bot, options, seed]);
}
