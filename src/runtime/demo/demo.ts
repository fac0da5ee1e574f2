import { SKILLS, type Bot, type CreateBot } from '../../engine/bot.js';
import { lookAhead } from '../../engine/lookAhead.js';
import { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import type { Game } from '../game.js';
import { freshId } from '../seeds.js';
import type { Attempt } from '../session/attempt.js';
import type { Source } from '../source.js';

export type OnStep = (source: Source, events: { type: string }[]) => void;

/** A bot's runs, one after another, behind the title screen. It touches no callback or storage. */
export class Demo implements Source {
  readonly game: Game;
  readonly isTitle = true;
  readonly isFrozen = false;
  speed = 1;
  run!: Run;
  #bot!: Bot;
  #stepsSinceEnd = 0;
  readonly #begin: () => void;
  readonly #onStep: OnStep;

  /** It plays under the rules of the coming attempt. */
  constructor({ game, options, table }: Attempt, onStep: OnStep, createBot?: CreateBot) {
    this.game = game;
    this.#onStep = onStep;
    this.#begin = () => {
      const random = new Random(table.seed ?? freshId());
      this.run = new Run(game.rules, options, table.seed ?? freshId());
      this.#bot = (createBot ?? lookAhead(game.rules))(SKILLS.expert, random);
      this.#stepsSinceEnd = 0;
    };
    this.#begin();
  }

  step(): void {
    if (!this.run.status.over) this.#bot(this.run.state, (action) => this.run.send(action));
    else if (++this.#stepsSinceEnd > STEPS_PER_SECOND) this.#begin();
    this.#onStep(this, this.run.step());
  }
}
