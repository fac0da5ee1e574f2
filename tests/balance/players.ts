import { SKILLS, type Bot, type CreateBot } from '../../src/engine/bot.js';
import { anyAction } from '../../src/engine/lookAhead.js';
import type { Random } from '../../src/engine/random.js';
import type { GameTypes } from '../../src/engine/types.js';
import { loadGame } from '../support/record.js';
import type { Target } from './targets.js';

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
  /** More bots, or ones in place of those named after a skill, which are the game's own bot. */
  bots?: Record<string, (random: Random) => Bot<Types>>;
  /** Besides those of every game. */
  targets?: Target[];
}

export const SKILL_NAMES = ['slow', 'newcomer', 'expert'] as const;

/** A bot for each skill, named after it. */
export function atEachSkill(createBot: CreateBot, style = '') {
  return Object.fromEntries(
    SKILL_NAMES.map((skill) => [
      skill + style,
      (random: Random) => createBot(SKILLS[skill], random),
    ]),
  );
}

export async function loadBalance(id: string): Promise<Balance> {
  return (await import(`../games/${id}/balance.ts`)).balance;
}

/** Every bot and mindless strategy of a game, by name. Each is made afresh for a run. */
export async function loadPlayers(id: string) {
  const [game, balance] = await Promise.all([loadGame(id), loadBalance(id)]);
  const { createBot } = await game.loadBot();
  const mashing: Strategy = (_step, random) => anyAction(game.rules, random);

  const bots = Object.entries({ ...atEachSkill(createBot), ...balance.bots }).map(
    ([name, create]) => ({ name, isMindless: false, create }),
  );
  const strategies = Object.entries({ idle: () => undefined, mashing, ...balance.mindless }).map(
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
