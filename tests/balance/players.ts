import { SKILLS, type CreateBot } from '../../src/engine/bot.js';
import { anyAction } from '../../src/engine/lookAhead.js';
import type { Random } from '../../src/engine/random.js';
import type { GameTypes } from '../../src/engine/types.js';
import { loadGame } from '../support/record.js';

/** It is never shown the game, and makes at most one action a step. */
export type Strategy<Types extends GameTypes = GameTypes> = (
  step: number,
  random: Random,
) => Types['action'] | undefined;

/** What the bots need to know of a real-time game: `tests/games/<id>/balance.ts`. */
export interface Balance<Types extends GameTypes = GameTypes> {
  /** Besides `idle` and `mashing`, which every game gets. */
  mindless: Record<string, Strategy<Types>>;
  /** Names what a player can see or has just met. Each name is new once in a run. */
  sights(state: Types['state'], events: Types['event'][]): (string | false | undefined)[];
  /** Other ways to play with a skill, by the words that follow its name. */
  styles?: Record<string, CreateBot<Types>>;
}

export const SKILL_NAMES = ['slow', 'newcomer', 'expert'] as const;

export async function loadBalance(id: string): Promise<Balance> {
  return (await import(`../games/${id}/balance.ts`)).balance;
}

/** Every bot and mindless strategy of a game, by name. Each is made afresh for a run. */
export async function loadPlayers(id: string) {
  const [game, { mindless, styles }] = await Promise.all([loadGame(id), loadBalance(id)]);
  const { createBot } = await game.loadBot();
  const mashing: Strategy = (_step, random) => anyAction(game.rules, random);

  const bots = Object.entries({ '': createBot, ...styles }).flatMap(([style, create]) =>
    SKILL_NAMES.map((skill) => ({
      name: `${skill} ${style}`.trim(),
      isMindless: false,
      create: (random: Random) => create(SKILLS[skill], random),
    })),
  );
  const strategies = Object.entries({ idle: () => undefined, mashing, ...mindless }).map(
    ([name, strategy]) => ({
      name,
      isMindless: true,
      create(random: Random) {
        let step = 0;
        return (_state, send) => {
          const action = strategy(step++, random);
          if (action) send(action);
        };
      },
    }),
  );
  return [...bots, ...strategies];
}
