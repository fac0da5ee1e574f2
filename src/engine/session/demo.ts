import { SKILLS, type Bot, type CreateBot } from '../bot.js';
import type { GameTypes } from '../game.js';
import { Random } from '../random.js';
import { STEPS_PER_SECOND, type Options, type Rules, type RuleTypes } from '../rules.js';
import { Run } from '../run.js';
import { freshId } from '../seeds.js';

/** A bot's runs, one after another, behind the title screen. It touches no callback or storage. */
export class Demo {
  run!: Run;
  #bot!: Bot<GameTypes>;
  #stepsSinceEnd = 0;
  readonly #begin: () => void;

  constructor(
    rules: Rules,
    options: Options<RuleTypes>,
    seed: string | null,
    createBot: CreateBot<GameTypes>,
  ) {
    this.#begin = () => {
      this.run = new Run(rules, options, seed ?? freshId());
      this.#bot = createBot(SKILLS.expert, new Random(seed ?? freshId()));
      this.#stepsSinceEnd = 0;
    };
    this.#begin();
  }

  step(): { type: string }[] {
    if (!this.run.summary.over) this.#bot(this.run.state, (action) => this.run.send(action));
    else if (++this.#stepsSinceEnd > STEPS_PER_SECOND) this.#begin();
    return this.run.step();
  }
}
