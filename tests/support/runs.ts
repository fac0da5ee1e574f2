import { SKILLS, type CreateBot, type Skill } from '../../src/engine/bot.js';
import { readOptions } from '../../src/engine/options.js';
import { Random } from '../../src/engine/random.js';
import { createReader } from '../../src/engine/reader.js';
import { Run } from '../../src/engine/run.js';
import type { GameTypes } from '../../src/engine/types.js';
import type { Game } from '../../src/runtime/game.js';
import { readConfig } from '../../src/runtime/props/config.js';

/** Reads a game's rule props and its common ones, as the runtime does. */
export function readProps(game, props: object) {
  const complaints: string[] = [];
  const rules = readOptions(game.rules.options, createReader(props, complaints));
  const { props: _given, ...config } = readConfig(game, props);
  return { ...config, ...rules, complaints: [...complaints, ...config.complaints] };
}

/** A run set up from props, as the runtime would do it. */
export function startRun<Types extends GameTypes>(
  game: Pick<Game<Types>, 'rules'>,
  props = {},
): Run<Types> {
  const { options, difficulty, seed, complaints } = readProps(game, props);
  if (complaints.length > 0) throw new Error(complaints.join('\n'));
  return new Run(game.rules, { ...options, difficulty: difficulty ?? 'normal' }, seed ?? 'test');
}

/** Lets steps pass, and returns their events. */
export function advance<Types extends GameTypes>(run: Run<Types>, steps = 1): Types['event'][] {
  return Array.from({ length: steps }, () => run.step()).flat();
}

interface BotPlay<Types extends GameTypes> {
  skill?: Skill;
  /** Seeds the bot's own mistakes. */
  seed?: string;
  maxSteps: number;
  /** Called after each step; returning true stops the play. */
  until?(events: Types['event'][]): boolean | undefined;
}

/** Lets a bot play until the run ends, and returns the steps taken. */
export function playBot<Types extends GameTypes>(
  run: Run<Types>,
  createBot: CreateBot<Types>,
  { skill = SKILLS.perfect, seed = 'bot', maxSteps, until }: BotPlay<Types>,
): number {
  const bot = createBot(skill, new Random(seed));
  const send = (action: Types['action']) => run.send(action);
  let steps = 0;
  while (steps < maxSteps && !run.status.over) {
    bot(run.state, send);
    steps++;
    const events = run.step();
    if (until?.(events)) break;
  }
  return steps;
}
