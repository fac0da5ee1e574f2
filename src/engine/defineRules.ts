import type { ActionOf, ActionSpecs } from './actions.js';
import { checkRules, withCheckedResults } from './checkRules.js';
import { completeEvents } from './events.js';
import type { BuiltInRules, Rules, RulesEvent, RulesParts } from './rules.js';
import type { OptionSpec } from './specs.js';
import type { GameTypes } from './types.js';

type OptionsOf<Specs extends Record<string, OptionSpec<unknown>>> = {
  [Name in keyof Specs]: Specs[Name]['fallback'];
};

type Inferred<
  Id extends string,
  State,
  Actions extends ActionSpecs,
  Specs extends Record<string, OptionSpec<unknown>>,
  Stats extends object,
  Event extends { type: string },
> = {
  id: Id;
  options: OptionsOf<Specs>;
  state: State;
  // Spelt out, so that a host's own declaration files need no name that we do not export.
  action: ActionOf<Actions> extends infer Action
    ? Action extends { type: string }
      ? { [Field in keyof Action]: Action[Field] }
      : never
    : never;
  event: Event;
  stats: Stats;
  reason: string;
  cause: string;
  display: object;
  control: string;
  label: string;
  colour: string;
  sprite: never;
  sound: Event['type'];
  details: object;
};

/** @internal */
export function defineRules<Types extends GameTypes>(
  rules: BuiltInRules<Types>,
): BuiltInRules<Types>;
/**
 * Declares a game's rules, for `createGame`, and infers its types from them. It throws if the
 * declaration is wrong.
 */
export function defineRules<
  const Id extends string,
  State,
  Actions extends ActionSpecs,
  Specs extends Record<string, OptionSpec<unknown>> = Record<never, never>,
  Stats extends object = Record<never, never>,
  Event extends { type: string } = RulesEvent,
>(
  rules: RulesParts<Id, OptionsOf<Specs>, State, ActionOf<Actions>, Event, Stats> & {
    /** The game's rule props, each a spec with a default. */
    options?: Specs;
    /** Everything that a player can do, with the spec of each field. */
    actions: Actions;
  },
): Rules<Inferred<Id, State, Actions, Specs, Stats, Event>>;
export function defineRules(rules: Rules): Rules {
  checkRules(rules);
  return 'isBuiltIn' in rules ? rules : { ...withCheckedResults(rules), completeEvents };
}
