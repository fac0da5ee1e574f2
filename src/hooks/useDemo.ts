import { useEffect, useMemo, useState } from 'react';
import type { CreateBot } from '../engine/bot.js';
import type { GameTypes } from '../engine/game.js';
import type { Attempt } from '../engine/session/attempt.js';
import type { Demo } from '../engine/session/demo.js';
import type { Session } from '../engine/session/session.js';

type DemoParts = [{ Demo: typeof Demo }, { createBot: CreateBot<GameTypes> }];

/** Loads its code when it is first wanted, and gives a demo under the rules of the coming run. */
export function useDemo(session: Session, attempt: Attempt, isWanted: boolean): Demo | null {
  const [parts, setParts] = useState<DemoParts | null>(null);

  useEffect(() => {
    if (!isWanted || parts) return;
    Promise.all([import('../engine/session/demo.js'), session.game.loadBot()]).then(
      setParts,
      (cause: unknown) => {
        session.report('render', 'The demo could not be loaded.', cause);
      },
    );
  }, [session, isWanted, parts]);

  // By value, because a new attempt under the same rules must not restart the demo.
  const options = JSON.stringify(attempt.options);
  const { seed } = attempt.table;
  return useMemo(() => {
    if (!isWanted || !parts) return null;
    const parsed = JSON.parse(options) as Attempt['options'];
    const [{ Demo }, { createBot }] = parts;
    return new Demo(session.game.rules, parsed, seed, createBot);
  }, [session, isWanted, parts, options, seed]);
}
