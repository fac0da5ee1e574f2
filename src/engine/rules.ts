import type { ActionSpecs } from './actions.js';
import type { OptionSpecs } from './options.js';
import type { Random, RandomStream } from './random.js';
import type { GameTypes } from './types.js';

export const STEPS_PER_SECOND = 60;

/** A turn-based player who is away for longer than this is not counted as playing. */
export const MAX_THINKING_MS = 30_000;

/** The speeds that a player may choose. Any but the first marks a run as assisted. */
export const SPEEDS = [1, 0.75, 0.5];

/** A seed is stored with each of its scores, so it is bounded. */
export const MAX_SEED_LENGTH = 200;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
/** How hard a game is. Each difficulty has its own high-score table. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Something that happened, for the view, the sound and the callbacks. */
export interface RulesEvent {
  /** Any word. `score`, `levelUp` and `lifeLost` also reach the host's callbacks. */
  type: string;
  [field: string]: unknown;
}

/** What `act` and `tick` are given. */
export interface RulesContext<Event = RulesEvent> {
  /** The only source of chance that rules may use. */
  random: RandomStream;
  /** Tells the view, the sound and the callbacks what happened. */
  emit: (event: Event) => void;
}

/** How a run stands. */
export interface RulesStatus<Stats = object> {
  /** A finite number. */
  score: number;
  /** True ends the run. */
  over: boolean;
  /** The run counts as won, however it ends. */
  won?: boolean;
  /** A whole number. Omitted: 1. */
  level?: number;
  /** The lives left, in a game that has them. */
  lives?: number | null;
  /** The game's own statistics, as plain JSON. */
  stats?: Stats;
}

export type Options<Types extends GameTypes = GameTypes> = Types['options'] & {
  difficulty: Difficulty;
};

/** The members of `Rules` by their own types, since TypeScript cannot infer those inside a `GameTypes`. */
export interface RulesParts<Id, Given, State, Action, Event, Stats> {
  /** Lower-case letters, digits and hyphens. Scores are stored under it. */
  id: Id;
  /** A whole number from 1. Raise it whenever the same actions would give another run. */
  version: number;
  /** Returns the state at the start of a run. Write it first, so that the state's type is inferred. */
  create(options: Given & { difficulty: Difficulty }, random: RandomStream): State;
  /** Applies an action, which has been checked against `actions`, by changing the state in place. */
  act(state: State, action: Action, context: RulesContext<Event>): void;
  /** Advances 1/60 s. A turn-based game has none, and so sleeps between moves. */
  tick?(state: State, context: RulesContext<Event>): void;
  /** Called several times a step, so it should be quick and change nothing. */
  status(state: State): RulesStatus<Stats>;
}

/** Rules own plain JSON state and change it in place. They know no DOM, clock, sound or text. */
export interface Rules<Types extends GameTypes = GameTypes> extends RulesParts<
  Types['id'],
  Types['options'],
  Types['state'],
  Types['action'],
  Types['event'],
  Types['stats']
> {
  /** The game's rule props, each a spec with a default. */
  options?: OptionSpecs;
  /** Everything that a player can do, with the spec of each field. */
  actions: ActionSpecs;
  /** @internal From `defineRules`. A built-in game emits every event in full, and needs none. */
  completeEvents?(events: Types['event'][], before: Status, after: Status): Types['event'][];
  /** @internal Lasting a whole round does not win it. */
  isWonByGoalAlone?: boolean;
}

// What follows is the private extension, for the built-in games and the runtime.

export interface Context<Event> extends RulesContext<Event> {
  random: Random;
}

/** A status with its defaults filled in. */
export interface Status<Stats = object> extends RulesStatus<Stats> {
  level: number;
  lives: number | null;
  stats: Stats;
  /** The game helped the player, and the score is marked so. */
  assisted?: boolean;
  /** It is over because the player chose to stop. */
  isStopped?: boolean;
}

export interface BuiltInRules<Types extends GameTypes> extends Rules<Types> {
  isBuiltIn: true;
  create(options: Options<Types>, random: Random): Types['state'];
  act(state: Types['state'], action: Types['action'], context: Context<Types['event']>): void;
  tick?(state: Types['state'], context: Context<Types['event']>): void;
  status(state: Types['state']): Status<Types['stats']>;
}

/** How a run that is kept for later is written down. */
export interface SaveFormat<Types extends GameTypes = GameTypes> {
  /** What is stored is a released format: see docs/storage.md. */
  pack(state: Types['state']): unknown;
  /** Returns `null` for anything that `pack` could not have written under these options. */
  unpack(packed: unknown, options: Options<Types>): Types['state'] | null;
  /** Every action that there can be, 36 at most. The move log holds places in this list. */
  logged: Types['action'][];
}
